import { Alert, Flex, Typography } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { useTexts } from './texts';

interface CoverageNoteProps {
  title: string;
  caveats: string[];
  children?: ReactNode;
}

/** The one place on a page that says what its figures cover. */
export function CoverageNote({ title, caveats, children }: CoverageNoteProps): ReactElement {
  const t = useTexts();
  return (
    <Alert
      type={caveats.length > 0 ? 'warning' : 'info'}
      role="note"
      aria-label={t('title')}
      style={{ padding: '12px 16px' }}
      title={
        <Flex vertical gap={4}>
          <strong>{title}</strong>
          {caveats.length > 0 && (
            <ul style={{ margin: 0, paddingInlineStart: 18 }}>
              {caveats.map((caveat) => (
                <li key={caveat}>{caveat}</li>
              ))}
            </ul>
          )}
          {children}
        </Flex>
      }
    />
  );
}

/** The months of a part year, under its figure or name in a table. */
export function PeriodLine({ period }: { period: string | undefined }): ReactNode {
  return (
    period && (
      <Typography.Text type="secondary" style={{ display: 'block', fontSize: 12 }}>
        {period}
      </Typography.Text>
    )
  );
}
