import { useHasPage } from '@amc-portal/shared-sdk';
import { QueryStates } from '@amc-portal/shared-sdk/ui';
import { Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useEdition } from './api';
import { useTexts } from './texts';

const EDITIONS_PATH = '/data-entry/reference-table/editions';

export function EditionInForce(): ReactElement {
  const t = useTexts();
  const hasEditionsPage = useHasPage(EDITIONS_PATH);
  return (
    <QueryStates query={useEdition()}>
      {({ id, index_year }) => (
        <Flex wrap gap="0 12px">
          <Typography.Text type="secondary">
            {t('edition.inForce', { id, year: index_year })}
          </Typography.Text>
          {hasEditionsPage && <Link to={EDITIONS_PATH}>{t('edition.all')}</Link>}
        </Flex>
      )}
    </QueryStates>
  );
}
