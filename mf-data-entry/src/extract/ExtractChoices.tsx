import { useCan, useFormat, useProfile } from '@amc-portal/shared-sdk';
import { Field, matchesSearch } from '@amc-portal/shared-sdk/ui';
import { Flex, Select, Typography } from 'antd';
import type { ReactElement } from 'react';
import type { Choices, CountryWithData } from './api';
import { useTexts } from './texts';

const NAMED_SCOPES = ['all', 'antibacterials'] as const;
const ATC_SCOPES = ['J01', 'J02', 'J04', 'J05', 'P01'];
const DETAILS = ['substance', 'product'] as const;

interface ExtractChoicesProps {
  withData: CountryWithData[];
  choices: Choices;
  onChange: (change: Partial<Choices>) => void;
}

function split(joined: string): string[] {
  return joined.split(',').filter(Boolean);
}

export function ExtractChoices({ withData, choices, onChange }: ExtractChoicesProps): ReactElement {
  const t = useTexts();
  const can = useCan();
  const { language } = useFormat();
  const ownCountry = useProfile()?.country;
  const isOwnOnly = (detail: Choices['detail']): boolean =>
    detail === 'product' && !can('all_countries');

  const chosen = split(choices.countries);
  const offered = withData
    .filter(({ iso3 }) => !isOwnOnly(choices.detail) || iso3 === ownCountry)
    .sort((a, b) => a.name.localeCompare(b.name, language));
  const years = offered
    .filter(({ iso3 }) => chosen.length === 0 || chosen.includes(iso3))
    .flatMap((country) => country.years);

  return (
    <>
      <Flex wrap gap={16}>
        <Field label={t('choices.countries')} width={300}>
          {(id) => (
            <Select
              id={id}
              mode="multiple"
              allowClear
              showSearch={{
                filterOption: (search, option) =>
                  matchesSearch(`${option?.label} ${option?.value}`, search),
              }}
              placeholder={t(
                isOwnOnly(choices.detail) ? 'choices.ownCountry' : 'choices.allCountries',
              )}
              value={chosen}
              options={offered.map(({ iso3, name }) => ({ value: iso3, label: name }))}
              onChange={(codes) => onChange({ countries: codes.join(',') })}
            />
          )}
        </Field>
        <Field label={t('choices.years')} width={240}>
          {(id) => (
            <Select
              id={id}
              mode="multiple"
              allowClear
              placeholder={t('choices.allYears')}
              value={split(choices.years)}
              options={[...new Set(years)]
                .sort((a, b) => b - a)
                .map((year) => ({ value: String(year) }))}
              onChange={(values) => onChange({ years: values.join(',') })}
            />
          )}
        </Field>
        <Field label={t('choices.scope')} width={200}>
          {(id) => (
            <Select
              id={id}
              value={choices.scope}
              options={[
                ...NAMED_SCOPES.map((value) => ({ value, label: t(`scope.${value}`) })),
                ...ATC_SCOPES.map((code) => ({ value: code, label: t('scope.prefix', { code }) })),
              ]}
              onChange={(scope) => onChange({ scope })}
            />
          )}
        </Field>
        {can('view_glassproductdata') && (
          <Field label={t('choices.detail')} width={200}>
            {(id) => (
              <Select
                id={id}
                value={choices.detail}
                options={DETAILS.map((value) => ({ value, label: t(`detail.${value}`) }))}
                onChange={(detail) =>
                  onChange({ detail, ...(isOwnOnly(detail) && { countries: '' }) })
                }
              />
            )}
          </Field>
        )}
      </Flex>
      <Typography.Text type="secondary">
        {t(`about.${choices.detail}`)}{' '}
        {choices.detail === 'substance' && !can('all_countries') && t('about.approvedOnly')}
      </Typography.Text>
    </>
  );
}
