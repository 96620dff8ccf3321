import { useHasPage } from '@amc-portal/shared-sdk';
import { LinkButton, QueryStates } from '@amc-portal/shared-sdk/ui';
import { Alert, Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useEdition } from './api';
import { useTexts } from './texts';

const INDEX_PATH = '/data-entry/reference-table/atc-ddd';
const EDITIONS_PATH = '/data-entry/reference-table/editions';

export function EditionInForce(): ReactElement {
  const t = useTexts();
  const hasIndexPage = useHasPage(INDEX_PATH);
  const hasEditionsPage = useHasPage(EDITIONS_PATH);
  const prompt = (
    <Flex vertical align="flex-start" gap={8}>
      {t('edition.starterNote')}
      {hasIndexPage && <LinkButton to={INDEX_PATH}>{t('edition.import')}</LinkButton>}
    </Flex>
  );
  return (
    <QueryStates query={useEdition()}>
      {({ id, index_year, is_starter }) => (
        <>
          {is_starter && (
            <Alert type="info" showIcon title={t('edition.starter')} description={prompt} />
          )}
          <Flex wrap gap="0 12px">
            <Typography.Text type="secondary">
              {t('edition.inForce', { id, year: index_year })}
            </Typography.Text>
            {hasEditionsPage && <Link to={EDITIONS_PATH}>{t('edition.all')}</Link>}
          </Flex>
        </>
      )}
    </QueryStates>
  );
}
