import { useCan, useHasPage } from '@amc-portal/shared-sdk';
import {
  EmptyState,
  LinkButton,
  Page,
  QueryStates,
  Section,
  useViewState,
} from '@amc-portal/shared-sdk/ui';
import { Card } from 'antd';
import type { ReactElement } from 'react';
import { useCountriesWithData, type Choices } from './api';
import { ExtractChoices } from './ExtractChoices';
import { ExtractFile } from './ExtractFile';
import { useTexts } from './texts';

const UPLOAD_PAGE = '/data-entry/module/aggregated-data/form';
const NO_CHOICES = { countries: '', years: '', scope: '', detail: '' };

export function ExtractPage(): ReactElement {
  const t = useTexts();
  const can = useCan();
  const mayUpload = useHasPage(UPLOAD_PAGE);
  const withData = useCountriesWithData();
  const [view, changeView] = useViewState('countries', 'years', 'scope', 'detail');
  const choices: Choices = {
    countries: view.countries?.toUpperCase() ?? '',
    years: view.years ?? '',
    scope: view.scope ?? 'all',
    detail: view.detail === 'product' && can('view_glassproductdata') ? 'product' : 'substance',
  };

  const empty = (
    <Card>
      <EmptyState
        title={t('empty.title')}
        description={t('empty.description')}
        actions={
          mayUpload && (
            <LinkButton type="primary" to={UPLOAD_PAGE}>
              {t('empty.upload')}
            </LinkButton>
          )
        }
      />
    </Card>
  );

  return (
    <Page title={t('title')} purpose={t('purpose')}>
      <QueryStates query={withData} isEmpty={(all) => all.length === 0} empty={empty}>
        {(countries) => (
          <>
            <Section title={t('choices.title')}>
              <ExtractChoices withData={countries} choices={choices} onChange={changeView} />
            </Section>
            <Section title={t('file.title')}>
              <ExtractFile choices={choices} onReset={() => changeView(NO_CHOICES)} />
            </Section>
          </>
        )}
      </QueryStates>
    </Page>
  );
}
