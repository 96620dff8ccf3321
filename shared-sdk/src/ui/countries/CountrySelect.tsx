import { Input, Select } from 'antd';
import type { ReactElement } from 'react';
import { useLanguage, useProfile } from '../../index';
import { matchesSearch } from '../lists/matchesSearch';
import { FailedState } from '../states/FailedState';
import { useTexts } from '../texts';
import { useCountries, useCountryName, useCountryNames, type CountrySource } from './api';
import { useCountryChoice } from './useCountryChoice';

interface CountrySelectProps {
  id?: string;
  /** Inside a `Form.Item`, the form gives these two. */
  value?: string;
  onChange?: (iso3: string) => void;
  isClearable?: boolean;
  placeholder?: string;
  source?: CountrySource;
  disabled?: boolean;
}

function OwnCountry({ id, iso3 }: { id?: string; iso3?: string }): ReactElement {
  const t = useTexts();
  return (
    <Input id={id} readOnly variant="filled" value={useCountryName(iso3) || t('country.none')} />
  );
}

function AnyCountry(props: CountrySelectProps): ReactElement {
  const { id, value, onChange, source = 'portal', disabled } = props;
  const t = useTexts();
  const nameOf = useCountryNames();
  const language = useLanguage();
  const countries = useCountries(source);
  const chosenName = useCountryName(value);

  if (countries.error && !countries.isFetching) {
    return <FailedState error={countries.error} onRetry={() => void countries.refetch()} />;
  }
  const options = (countries.data?.results ?? [])
    .map(({ iso3, name }) => ({ value: iso3, label: nameOf(iso3), name }))
    .sort((a, b) => a.label.localeCompare(b.label, language));
  return (
    <Select
      id={id}
      value={value}
      onChange={(iso3) => onChange?.(iso3)}
      allowClear={props.isClearable}
      disabled={disabled}
      loading={countries.isFetching}
      placeholder={props.placeholder ?? t('country.choose')}
      notFoundContent={t(countries.data ? 'country.notFound' : 'states.loading')}
      labelRender={() => chosenName}
      options={options}
      showSearch={{
        filterOption: (search, option) =>
          matchesSearch(`${option?.label} ${option?.name} ${option?.value}`, search),
      }}
    />
  );
}

/** A searchable choice of country. Staff see their own country, and cannot change it. */
export function CountrySelect(props: CountrySelectProps): ReactElement {
  const { country, isFixed } = useCountryChoice(props.value);
  const isSignedIn = useProfile() !== null;
  return isFixed && isSignedIn ? (
    <OwnCountry id={props.id} iso3={country} />
  ) : (
    <AnyCountry {...props} />
  );
}
