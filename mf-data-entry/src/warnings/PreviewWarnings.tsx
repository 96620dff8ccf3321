import { useCan, useProfile } from '@amc-portal/shared-sdk';
import type { UploadResult, Warning } from '@amc-portal/shared-sdk/contract';
import { Button, Typography } from 'antd';
import type { ReactElement } from 'react';
import { useIsSaving, type UploadChoices } from '../batch-upload/api';
import { Part } from '../batch-upload/Part';
import { useTexts } from './texts';
import type { PendingDismissals } from './usePendingDismissals';
import { WarningCard, WarningGroup } from './WarningCard';
import { WarningList } from './WarningList';

export interface TakeBackFixesProps {
  onChoose: (change: UploadChoices) => void;
}

export interface PreviewWarningsProps extends TakeBackFixesProps {
  report: UploadResult;
  dismissals: PendingDismissals;
}

/** The way out of a refusal that an accepted fix may have caused. */
export function TakeBackFixes({ onChoose }: TakeBackFixesProps): ReactElement {
  const t = useTexts();
  return (
    <div>
      <Button onClick={() => onChoose({ fixes: undefined })}>{t('fix.takeBackAll')}</Button>
    </div>
  );
}

export function PreviewWarnings(props: PreviewWarningsProps): ReactElement {
  const { report, dismissals, onChoose } = props;
  const { warnings = [], fixes = [] } = report;
  const t = useTexts();
  const userName = useProfile()?.name ?? '';
  const canDismiss = useCan()('change_submission');
  const isSaving = useIsSaving();

  function chooseFixes(chosen: Warning[]): void {
    const keys = chosen.map(({ year, key }) => ({ year, key }));
    onChoose({ fixes: keys.length > 0 ? JSON.stringify(keys) : undefined });
  }

  function dismiss({ key }: Warning, reason: string): Promise<void> {
    dismissals.set(key, { reason, user_name: userName, created_at: new Date().toISOString() });
    return Promise.resolve();
  }

  return (
    <Part title={t('title')}>
      <Typography.Text type="secondary">
        {t('purposeInPreview')} {report.totals.length > 1 && t('fix.everyYear')}
      </Typography.Text>
      {fixes.length > 0 && (
        <WarningGroup title={t('fixed', { total: fixes.length })}>
          {fixes.map((fixed, index) => (
            <WarningCard key={index} warning={fixed} state="fixed">
              <span>
                {fixed.fix?.message} {t('fix.included', { years: fixed.years.join(', ') })}
              </span>
              <div>
                <Button
                  // The preview is drawn anew after a fix, and the user's place in it would be lost.
                  autoFocus={index === fixes.length - 1}
                  disabled={isSaving}
                  onClick={() => chooseFixes(fixes.filter((other) => other !== fixed))}
                >
                  {t('fix.takeBack')}
                </Button>
              </div>
            </WarningCard>
          ))}
        </WarningGroup>
      )}
      <WarningList
        warnings={warnings.map((one) => ({
          ...one,
          dismissal: one.dismissal ?? dismissals.byKey.get(one.key) ?? null,
        }))}
        isBusy={isSaving}
        canDismiss={canDismiss}
        canRestore={({ key }) => dismissals.byKey.has(key)}
        onAcceptFix={(warning) => chooseFixes([...fixes, warning])}
        onDismiss={dismiss}
        onRestore={({ key }) => dismissals.set(key, null)}
      />
    </Part>
  );
}
