import { Alert, Progress, Typography } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useTexts } from '../texts';
import { useEditionInForce, useRecalculation } from './api';

export function EditionNotice(): ReactElement | null {
  const t = useTexts();
  const edition = useEditionInForce();
  const { years_left = 0, share_done = 1 } = useRecalculation() ?? {};
  if (!edition) return null;
  const recalculating = t('edition.recalculating', { count: years_left });

  return (
    <>
      {years_left > 0 && (
        <Alert
          type="info"
          showIcon
          title={recalculating}
          description={
            <Progress aria-label={recalculating} percent={Math.floor(share_done * 100)} />
          }
        />
      )}
      <Typography.Text type="secondary">
        {t('edition.inForce', { id: edition.id, year: edition.index_year })}{' '}
        {edition.changes_since_import > 0 && (
          <Link
            to="/data-entry/reference-table/editions"
            style={{ color: 'inherit', textDecoration: 'underline' }}
          >
            {t('edition.changes', { count: edition.changes_since_import })}
          </Link>
        )}
      </Typography.Text>
    </>
  );
}
