import { FilterSelect } from '@amc-portal/shared-sdk/ui';
import { Flex } from 'antd';
import type { ReactElement } from 'react';
import type { CountryWithData } from '../dashboard/api';
import { useAtcGroups } from './api';
import { ListChoice } from './ListChoice';
import { useTexts } from './texts';
import { useFilterOptions } from './useCardContext';
import { useChoices } from './useChoices';

const WIDTHS = { countries: 420, years: 300, aware: 260, roa: 260, atc3: 420 };

export function ComparisonFilters({ countries }: { countries: CountryWithData[] }): ReactElement {
  const t = useTexts();
  const [choices, choose] = useChoices();
  const options = {
    ...useFilterOptions(),
    countries: countries
      .map(({ iso3, name }) => ({ value: iso3, label: name }))
      .sort((a, b) => a.label.localeCompare(b.label)),
    years: [...new Set(countries.flatMap(({ years }) => years))]
      .sort((a, b) => b - a)
      .map((year) => ({ value: String(year), label: String(year) })),
    atc3: useAtcGroups(choices.scope).map(({ code, name }) => ({
      value: code,
      label: name === code ? code : `${code} ${name}`,
    })),
  };
  const listFor = (key: keyof typeof WIDTHS): ReactElement => (
    <ListChoice
      label={t(`filters.${key}`)}
      width={WIDTHS[key]}
      value={choices[key]}
      options={options[key]}
      onChange={(value) => choose({ [key]: value })}
    />
  );
  return (
    <Flex wrap gap={12}>
      {listFor('countries')}
      {listFor('years')}
      <FilterSelect
        label={t('filters.scope')}
        placeholder={t('filters.antibacterials')}
        width={220}
        value={choices.scope}
        options={options.scope}
        onChange={(scope) => choose({ scope, atc3: undefined })}
      />
      {listFor('atc3')}
      {listFor('aware')}
      {listFor('roa')}
    </Flex>
  );
}
