import { useCan } from '@amc-portal/shared-sdk';
import { Field, FilterSelect, useCountryNames } from '@amc-portal/shared-sdk/ui';
import { Flex } from 'antd';
import type { ReactElement } from 'react';
import { useFilterOptions, type ActivityView } from './api';
import { DayInput } from './DayInput';
import { useTexts } from './texts';

export function EntryFilters({ view }: { view: ActivityView }): ReactElement {
  const t = useTexts();
  const nameOf = useCountryNames();
  const can = useCan();
  const { users, kinds, kind_names, countries } = useFilterOptions();
  const options = {
    user: users.map((value) => ({ value, label: value })),
    kind: kinds.map((value) => ({ value, label: kind_names[value] ?? value })),
    country: countries.map((value) => ({ value, label: nameOf(value) })),
  };
  const lists = (['user', 'kind', 'country'] as const).filter(
    (name) => name !== 'country' || can('all_countries'),
  );

  return (
    <>
      {lists.map((name) => (
        <FilterSelect
          key={name}
          label={t(name)}
          placeholder={t(`all.${name}`)}
          width={name === 'user' ? 160 : 130}
          value={view.filters[name]}
          options={options[name]}
          onChange={(value) => view.change({ [name]: value })}
        />
      ))}
      <Flex wrap gap={12}>
        {(['from', 'to'] as const).map((name) => (
          <Field key={name} label={t(name)} width={140}>
            {(id) => (
              <DayInput
                id={id}
                day={view.filters[name]}
                onChange={(day) => view.change({ [name]: day })}
              />
            )}
          </Field>
        ))}
      </Flex>
    </>
  );
}
