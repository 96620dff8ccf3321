import { useCan, useFormat } from '@amc-portal/shared-sdk';
import type { Entry } from '@amc-portal/shared-sdk/contract';
import { CountryName, LinkButton, Page, QueryStates } from '@amc-portal/shared-sdk/ui';
import { Flex } from 'antd';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { ProductFacts } from '../products/ProductFacts';
import { ENTRIES_PATH, useEntry } from './api';
import { EntryState } from './EntryState';
import { useTexts } from './texts';
import { useDeliveryNames } from './useDeliveryNames';

const AS_TYPED = [
  'sector',
  'province',
  'total_packages',
  'community_packages',
  'hospital_packages',
] as const;

function EntryFacts({ entry }: { entry: Entry }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const { sourceOf, periodOf } = useDeliveryNames();
  const typed = AS_TYPED.map((name) => {
    const value = entry[name];
    return { label: t(name), children: typeof value === 'string' ? value : format.number(value) };
  });
  return (
    <ProductFacts
      product={entry}
      more={[
        { label: t('country'), children: <CountryName iso3={entry.country} /> },
        { label: t('source'), children: sourceOf(entry) },
        { label: t('period'), children: periodOf(entry) },
        ...typed,
        { label: t('ddd'), children: format.ddd(entry.ddd) },
        { label: t('state'), children: <EntryState status={entry.submission_status} /> },
        {
          label: t('changed'),
          children: t('changedBy', {
            when: format.dateTime(entry.updated_at),
            who: entry.user_name,
          }),
        },
      ]}
    />
  );
}

export function EntryDetailsPage(): ReactElement {
  const t = useTexts();
  const can = useCan();
  const { id = '' } = useParams();
  const query = useEntry(id);
  const entry = query.data?.data;
  const mayEdit = entry && !entry.is_locked && can('change_glassformproductdata');
  return (
    <Page
      title={String(entry?.label ?? '') || t('entry')}
      purpose={t('detailsPurpose')}
      action={
        mayEdit && (
          <LinkButton type="primary" to={`${ENTRIES_PATH}/form?id=${id}`}>
            {t('edit')}
          </LinkButton>
        )
      }
    >
      <QueryStates query={query}>{({ data }) => <EntryFacts entry={data} />}</QueryStates>
      <Flex wrap gap={8}>
        <LinkButton to={ENTRIES_PATH}>{t('back')}</LinkButton>
        {entry?.row_id && can('view_glassproductdata') && (
          <LinkButton to={`/data-entry/module/aggregated-data/details/${entry.row_id}`}>
            {t('calculation')}
          </LinkButton>
        )}
      </Flex>
    </Page>
  );
}
