import type { ReactElement } from 'react';
import { useCan } from '../../index';
import { Field } from '../layout/Field';
import type { ListView } from '../lists/useListView';
import { useTexts } from '../texts';
import { CountrySelect } from './CountrySelect';

/** A list's `country` filter. Staff see one country only, so they get none. */
export function CountryFilter({ view }: { view: ListView<'country'> }): ReactElement | null {
  const t = useTexts();
  if (!useCan()('all_countries')) return null;
  return (
    <Field label={t('country.label')} width={220}>
      {(id) => (
        <CountrySelect
          id={id}
          isClearable
          placeholder={t('country.all')}
          value={view.filters.country}
          onChange={(country) => view.change({ country })}
        />
      )}
    </Field>
  );
}
