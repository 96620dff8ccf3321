import { useFormat } from '@amc-portal/shared-sdk';
import type { Warning } from '@amc-portal/shared-sdk/contract';
import { Button, Flex, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { Reason } from '../submission/Reason';
import { DismissDialog } from './DismissDialog';
import { useTexts } from './texts';
import { WarningCard, WarningGroup } from './WarningCard';

const SHOWN_AT_FIRST = 5;

interface WarningListProps {
  /** Ranked. */
  warnings: Warning[];
  isBusy: boolean;
  canDismiss: boolean;
  canRestore: (warning: Warning) => boolean;
  onAcceptFix: (warning: Warning) => void;
  onDismiss: (warning: Warning, reason: string) => Promise<unknown>;
  onRestore: (warning: Warning) => void;
}

function Fix({ fix }: Pick<Warning, 'fix'>): ReactElement | null {
  const t = useTexts();
  if (!fix) return null;
  return (
    <span>
      <strong>{t('fix.title')}</strong> {fix.message}{' '}
      {fix.obstacle && (
        <Typography.Text type="secondary">{t(`fix.${fix.obstacle}`)}</Typography.Text>
      )}
    </span>
  );
}

function Dismissal({ dismissal }: Pick<Warning, 'dismissal'>): ReactElement | null {
  const t = useTexts();
  const format = useFormat();
  if (!dismissal) return null;
  const { user_name: name, created_at, reason } = dismissal;
  return (
    <>
      <strong>{t('dismiss.by', { name, time: format.dateTime(created_at) })}</strong>
      <Reason text={reason} />
    </>
  );
}

/** Open and dismissed warnings, in the preview of an upload and on a submission. */
export function WarningList(props: WarningListProps): ReactElement {
  const { warnings, isBusy, canDismiss, canRestore, onAcceptFix, onDismiss, onRestore } = props;
  const t = useTexts();
  const [isExpanded, setIsExpanded] = useState(false);
  const [dismissing, setDismissing] = useState<Warning>();
  const open = warnings.filter(({ dismissal }) => !dismissal);
  const dismissed = warnings.filter(({ dismissal }) => dismissal);

  return (
    <Flex vertical gap={12}>
      {open.length === 0 ? (
        <span role="status">{t('none')}</span>
      ) : (
        <WarningGroup title={t('open', { total: open.length })}>
          {open.slice(0, isExpanded ? undefined : SHOWN_AT_FIRST).map((warning) => (
            <WarningCard key={warning.key} warning={warning} state="open">
              <Fix fix={warning.fix} />
              <Flex wrap gap={8}>
                {warning.fix?.obstacle === null && (
                  <Button type="primary" disabled={isBusy} onClick={() => onAcceptFix(warning)}>
                    {t('fix.accept')}
                  </Button>
                )}
                {canDismiss && (
                  <Button disabled={isBusy} onClick={() => setDismissing(warning)}>
                    {t('dismiss.button')}
                  </Button>
                )}
              </Flex>
            </WarningCard>
          ))}
        </WarningGroup>
      )}
      {open.length > SHOWN_AT_FIRST && (
        <div>
          <Button aria-expanded={isExpanded} onClick={() => setIsExpanded(!isExpanded)}>
            {isExpanded ? t('showFewer') : t('showAll', { total: open.length })}
          </Button>
        </div>
      )}
      {dismissed.length > 0 && (
        <WarningGroup title={t('dismissed', { total: dismissed.length })}>
          {dismissed.map((warning) => (
            <WarningCard key={warning.key} warning={warning} state="dismissed">
              <Dismissal dismissal={warning.dismissal} />
              {canRestore(warning) && (
                <div>
                  <Button disabled={isBusy} onClick={() => onRestore(warning)}>
                    {t('restore')}
                  </Button>
                </div>
              )}
            </WarningCard>
          ))}
        </WarningGroup>
      )}
      {dismissing && (
        <DismissDialog
          warning={dismissing}
          onDismiss={(reason) => onDismiss(dismissing, reason)}
          onClose={() => setDismissing(undefined)}
        />
      )}
    </Flex>
  );
}
