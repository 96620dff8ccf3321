import { LinkButton, Page, Section } from '@amc-portal/shared-sdk/ui';
import { Button, Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { LayoutFiles } from './LayoutFiles';
import { ScopeFields } from './ScopeFields';
import { useTexts } from './texts';
import { useUploadScope } from './useUploadScope';

const FORM_PATH = '/data-entry/module/aggregated-data/form';

export function PreliminaryPage(): ReactElement {
  const t = useTexts();
  const { country } = useUploadScope();
  const [params] = useSearchParams();
  const search = new URLSearchParams(params);
  if (country) search.set('country', country);

  return (
    <Page title={t('title')} purpose={t('purpose')}>
      <Section title={t('preliminary.title')}>
        <ScopeFields />
        <Flex wrap align="center" gap={12}>
          {country ? (
            <LinkButton type="primary" to={{ pathname: FORM_PATH, search: search.toString() }}>
              {t('preliminary.next')}
            </LinkButton>
          ) : (
            <>
              <Button type="primary" disabled>
                {t('preliminary.next')}
              </Button>
              <Typography.Text type="secondary">{t('preliminary.needsCountry')}</Typography.Text>
            </>
          )}
        </Flex>
      </Section>
      <LayoutFiles />
    </Page>
  );
}
