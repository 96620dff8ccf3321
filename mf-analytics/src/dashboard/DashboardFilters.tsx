import { CountrySelect, Field } from '@amc-portal/shared-sdk/ui';
import { Flex, Select } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';
import type { DashboardView } from './useDashboardView';

const FIRST_OFFERED_YEAR = 2015;

/** From 2015 to last year, and any other year with figures, newest first. */
function offeredYears(yearsWithFigures: number[]): number[] {
  const length = new Date().getFullYear() - FIRST_OFFERED_YEAR;
  const usual = Array.from({ length }, (_, index) => FIRST_OFFERED_YEAR + index);
  return [...new Set([...usual, ...yearsWithFigures])].sort((a, b) => b - a);
}

export function DashboardFilters({ view }: { view: DashboardView }): ReactElement {
  const t = useTexts();
  const options = offeredYears(view.years).map((year) => ({
    value: year,
    label: view.years.includes(year) ? String(year) : t('filters.emptyYear', { year }),
  }));
  return (
    <Flex gap={12}>
      <Field label={t('filters.country')} width={260}>
        {(id) => <CountrySelect id={id} value={view.country} onChange={view.showCountry} />}
      </Field>
      {view.years.length > 0 && (
        <Field label={t('filters.year')} width={170}>
          {(id) => (
            <Select
              id={id}
              value={view.year}
              options={options}
              onChange={(year) => view.showYear(year)}
            />
          )}
        </Field>
      )}
    </Flex>
  );
}
