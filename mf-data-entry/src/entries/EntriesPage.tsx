import { useCan, useFormat } from '@amc-portal/shared-sdk';
import type { Entry } from '@amc-portal/shared-sdk/contract';
import {
  CountryFilter,
  CountryName,
  EmptyState,
  FilterSelect,
  LinkButton,
  Page,
  PagedTable,
  Term,
  useListView,
  useYearOptions,
} from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { PackageDose } from '../products/ProductFacts';
import { ENTRIES_PATH, FILTERS, useEntries, useEntryChange } from './api';
import { EntryState } from './EntryState';
import { SaveWarnings, type SavedEntry } from './SaveWarnings';
import { useTexts } from './texts';
import { useDeliveryNames } from './useDeliveryNames';

const STATES = ['incomplete', 'draft', 'submitted', 'returned', 'approved'] as const;

export function EntriesPage(): ReactElement {
  const t = useTexts();
  const can = useCan();
  const format = useFormat();
  const navigate = useNavigate();
  const { saved } = (useLocation().state ?? {}) as { saved?: SavedEntry };
  const view = useListView(FILTERS);
  const { country, year, state } = view.filters;
  const years = useYearOptions('entered', country, year);
  const remove = useEntryChange('POST glass-data/glass-form-delete/');
  const { sourceOf, periodOf } = useDeliveryNames();
  const nameOf = ({ label }: Entry): string => String(label ?? '') || t('unnamed');
  const addButton = can('add_glassformproductdata') && (
    <LinkButton
      type="primary"
      to={`${ENTRIES_PATH}/preliminary-form?country=${country ?? ''}&year=${year ?? ''}`}
    >
      {t('add')}
    </LinkButton>
  );

  return (
    <Page title={t('title')} purpose={t('purpose')} action={addButton}>
      <SaveWarnings saved={saved} />
      <PagedTable
        label={t('title')}
        view={view}
        query={useEntries(view)}
        nameOf={nameOf}
        empty={<EmptyState title={t('empty')} actions={addButton} />}
        filters={
          <>
            <CountryFilter view={view} />
            <FilterSelect
              label={t('year')}
              placeholder={t('allYears')}
              width={130}
              value={year}
              options={years}
              onChange={(next) => view.change({ year: next })}
            />
            <FilterSelect
              label={t('state')}
              placeholder={t('allStates')}
              value={state}
              options={STATES.map((value) => ({ value, label: t(`states.${value}`) }))}
              onChange={(next) => view.change({ state: next })}
            />
          </>
        }
        columns={[
          { key: 'label', title: t('label'), isSortable: true, minWidth: 200, render: nameOf },
          ...(can('all_countries')
            ? [
                {
                  key: 'country',
                  title: t('country'),
                  isSortable: true,
                  render: (row: { country: string }) => <CountryName iso3={row.country} />,
                },
              ]
            : []),
          { key: 'source', title: t('source'), render: sourceOf },
          { key: 'year', title: t('period'), isSortable: true, render: periodOf },
          { key: 'atc5', title: t('atc5'), isSortable: true },
          { key: 'sector', title: t('sector') },
          {
            key: 'ddd',
            title: <Term name="ddd" />,
            isNumeric: true,
            render: (entry) =>
              entry.left_out ? <PackageDose {...entry} /> : format.ddd(entry.ddd),
          },
          {
            key: 'state',
            title: t('state'),
            render: (entry) => <EntryState status={entry.submission_status} />,
          },
        ]}
        actionsOf={({ id, is_locked }) => [
          { label: t('details'), onClick: () => void navigate(`${ENTRIES_PATH}/details/${id}`) },
          can('change_glassformproductdata') &&
            !is_locked && {
              label: t('edit'),
              onClick: () => void navigate(`${ENTRIES_PATH}/form?id=${id}`),
            },
        ]}
        isSelectable={({ is_locked }) => !is_locked}
        onDelete={
          can('delete_glassformproductdata')
            ? (ids) => remove.mutateAsync({ body: { ids } })
            : undefined
        }
      />
    </Page>
  );
}
