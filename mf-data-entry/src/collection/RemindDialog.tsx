import { ConfirmDialog, QueryStates } from '@amc-portal/shared-sdk/ui';
import { Alert, Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import { useChangePreview, useSourceChange } from '../sources/api';
import { useWording } from '../sources/useWording';
import { useTexts } from './texts';

const REMIND = 'POST sources/remind/';

interface RemindDialogProps {
  body: { country: string; year: number; sources?: string[] };
  onClose: () => void;
}

export function RemindDialog({ body, onClose }: RemindDialogProps): ReactElement {
  const t = useTexts();
  const wording = useWording();
  const preview = useChangePreview(REMIND, { body: { ...body, dry_run: true } }, true);
  const send = useSourceChange(REMIND);
  return (
    <ConfirmDialog
      width={720}
      title={t('remind.title')}
      confirmLabel={t('remind.send')}
      isDestructive={false}
      isDisabled={!preview.data?.data.mails.length}
      onConfirm={() => send.mutateAsync({ body })}
      onClose={onClose}
    >
      <QueryStates query={preview}>
        {({ data: { mails, left_out } }) => (
          <Flex vertical gap={12}>
            {left_out.length > 0 && (
              <Alert
                type="warning"
                showIcon
                title={t('remind.leftOut')}
                description={left_out.map(({ source, reason }) => (
                  <div key={source}>{t(`remind.${reason}`, { name: wording.source(source) })}</div>
                ))}
              />
            )}
            {mails.length > 0 && <span>{t('remind.linkNote')}</span>}
            {mails.map(({ source, to, subject, paragraphs }, index) => (
              <details key={source} open={index === 0}>
                <summary style={{ overflowWrap: 'anywhere', paddingBlock: 4 }}>
                  <bdi>{wording.source(source)}</bdi> · <bdi>{to}</bdi>
                </summary>
                <Typography.Paragraph strong dir="auto">
                  {subject}
                </Typography.Paragraph>
                <p dir="auto" style={{ whiteSpace: 'pre-line' }}>
                  {paragraphs.join('\n\n')}
                </p>
              </details>
            ))}
          </Flex>
        )}
      </QueryStates>
    </ConfirmDialog>
  );
}
