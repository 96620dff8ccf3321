import { useApiQuery, useFormat } from '@amc-portal/shared-sdk';
import { FailedState } from '@amc-portal/shared-sdk/ui';
import { Form, Select } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';

/** The kit's `CountrySelect` lets only those with `all_countries` choose, which no visitor has. */
export function CountryField(): ReactElement {
  const t = useTexts();
  const { countryName, language } = useFormat();
  const countries = useApiQuery('GET auth/iso-country-list/', {}, { isSilent: true });
  const options = (countries.data?.results ?? [])
    .map(({ iso3, iso2, name }) => ({ value: iso3, label: countryName(iso2, name), name }))
    .sort((a, b) => a.label.localeCompare(b.label, language));

  return (
    <>
      <Form.Item
        name="country"
        label={t('signUp.country')}
        rules={[{ required: true, message: t('signUp.countryMissing') }]}
      >
        <Select
          options={options}
          loading={countries.isFetching}
          notFoundContent={t('signUp.countryNotFound')}
          showSearch={{ optionFilterProp: ['label', 'name', 'value'] }}
        />
      </Form.Item>
      {countries.error && (
        <FailedState error={countries.error} onRetry={() => void countries.refetch()} />
      )}
    </>
  );
}
