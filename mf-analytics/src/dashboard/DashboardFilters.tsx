import {
  CountrySelect,
  Field,
  FilterSelect,
  useCountryChoice,
  useCountryName,
  useYearOptions,
} from '@amc-portal/shared-sdk/ui';
import { Flex, Input, Select } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { useChartFilters } from './api';
import { useTexts } from './texts';
import { NARROWINGS, type DashboardView } from './useDashboardView';
import { UNNAMED_SOURCE, useNarrowingOptions, useSourceLabel } from './useChartContext';

interface DashboardFiltersProps {
  view: DashboardView;
  /** For a page that takes a second year. */
  beforeYear?: ReactNode;
  yearLabel?: string;
  /** Offers the country's provinces and sources. */
  hasPlaces?: boolean;
}

/** A filter that the address holds is always shown, so that it can be cleared. */
function PlaceFilters({ view }: { view: DashboardView }): ReactNode {
  const t = useTexts();
  const sourceLabel = useSourceLabel();
  const { provinces = [], sources = [] } = useChartFilters(view.country).data ?? {};
  const options = {
    province: provinces.map((name) => ({ value: name, label: name })),
    source: sources.map((name) => ({ value: name || UNNAMED_SOURCE, label: sourceLabel(name) })),
  };
  const hasChoice = { province: provinces.length > 0, source: sources.some(Boolean) };
  return (['province', 'source'] as const)
    .filter((key) => hasChoice[key] || view[key])
    .map((key) => (
      <FilterSelect
        key={key}
        label={t(`filters.${key}`)}
        placeholder={t(`filters.any.${key}`)}
        width={160}
        value={view[key]}
        options={options[key]}
        onChange={(value) => view.narrow({ [key]: value })}
      />
    ));
}

export function DashboardFilters({
  view,
  beforeYear,
  yearLabel,
  hasPlaces,
}: DashboardFiltersProps): ReactElement {
  const t = useTexts();
  const name = useCountryName(view.country);
  const { isFixed } = useCountryChoice(view.country);
  const options = useNarrowingOptions();
  const years = useYearOptions('reported', view.country).map(({ value }) => {
    const year = Number(value);
    return {
      value: year,
      label: view.years.includes(year) ? value : t('filters.emptyYear', { year }),
    };
  });
  return (
    <Flex wrap gap={12}>
      <Field label={t('filters.country')} width={220}>
        {(id) =>
          isFixed ? (
            <Input id={id} readOnly variant="filled" value={name} />
          ) : (
            <CountrySelect id={id} value={view.country} onChange={view.showCountry} />
          )
        }
      </Field>
      {view.years.length > 0 && (
        <>
          {beforeYear}
          <Field label={yearLabel ?? t('filters.year')} width={150}>
            {(id) => (
              <Select
                id={id}
                value={view.year}
                options={years}
                onChange={(year) => view.showYear(year)}
              />
            )}
          </Field>
          {NARROWINGS.map((key) => (
            <FilterSelect
              key={key}
              label={t(`filters.${key}`)}
              placeholder={t(`filters.any.${key}`)}
              width={160}
              value={view[key]}
              options={options[key]}
              onChange={(value) => view.narrow({ [key]: value })}
            />
          ))}
          {hasPlaces && <PlaceFilters view={view} />}
        </>
      )}
    </Flex>
  );
}
