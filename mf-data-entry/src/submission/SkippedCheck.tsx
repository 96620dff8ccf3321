import { useFormat } from '@amc-portal/shared-sdk';
import type { Checklist } from '@amc-portal/shared-sdk/contract';
import { DataTable } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { Check } from './Check';
import { useTexts } from './texts';

/** What the files held that nobody recognised, and that may be antimicrobials. */
export function SkippedCheck({ checklist }: { checklist: Checklist }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const { skipped_lines: lines, skipped_share: share, skipped_labels: labels } = checklist;
  return (
    <Check title={t('skipped.title')} hasWarning={lines > 0}>
      <span>
        {lines > 0
          ? t('skipped.share', { lines, share: format.missingShare(share) })
          : t('skipped.none')}
      </span>
      {labels.length > 0 && (
        <div style={{ maxWidth: '100%' }}>
          <DataTable
            label={t('skipped.largest')}
            rows={labels}
            pageSize={5}
            columns={[
              { dataIndex: 'label', title: t('skipped.largest') },
              {
                dataIndex: 'lines',
                title: t('skipped.lines'),
                align: 'end',
                render: format.number,
              },
              {
                dataIndex: 'quantity',
                title: t('skipped.quantity'),
                align: 'end',
                render: format.ddd,
              },
            ]}
          />
        </div>
      )}
    </Check>
  );
}
