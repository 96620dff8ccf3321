import type { Entry, FindingReport } from '@amc-portal/shared-sdk/contract';
import { Alert } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

export type SavedEntry = Pick<Entry, 'label'> & Pick<FindingReport, 'findings'>;

/** What the checks had to say about the entry that was saved last. */
export function SaveWarnings({ saved }: { saved: SavedEntry | undefined }): ReactElement | null {
  const t = useTexts();
  if (!saved?.findings.length) return null;
  return (
    <Alert
      type={saved.findings.some(({ severity }) => severity === 'warning') ? 'warning' : 'info'}
      showIcon
      title={t('savedWithFindings', { label: saved.label })}
      description={
        <ul style={{ margin: 0, paddingInlineStart: 20 }}>
          {saved.findings.map(({ message }, index) => (
            <li key={index}>{message}</li>
          ))}
        </ul>
      }
    />
  );
}
