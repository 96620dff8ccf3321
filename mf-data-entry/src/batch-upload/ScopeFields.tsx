import { LEVELS, SECTORS } from '@amc-portal/amc-core';
import { CountrySelect, Field, FilterSelect, useYearOptions } from '@amc-portal/shared-sdk/ui';
import { ConfigProvider, Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import { useIsSaving } from './api';
import { useTexts } from './texts';
import { useUploadScope } from './useUploadScope';

export function ScopeFields({
  isCountryFixed = false,
}: {
  isCountryFixed?: boolean;
}): ReactElement {
  const t = useTexts();
  const { country, scope, changeScope } = useUploadScope();
  const years = useYearOptions('reported', country, scope.year);
  const isSaving = useIsSaving();

  return (
    <ConfigProvider componentDisabled={isSaving}>
      <Flex vertical gap={8}>
        <Flex wrap gap={16}>
          <Field label={t('scope.country')} width={280}>
            {(id) => (
              <CountrySelect
                id={id}
                source="iso"
                value={country}
                disabled={isSaving || isCountryFixed}
                onChange={(next) => changeScope({ country: next })}
              />
            )}
          </Field>
          <FilterSelect
            label={t('year')}
            placeholder={t('scope.everyYear')}
            width={200}
            value={scope.year?.toString()}
            options={years}
            onChange={(year) => changeScope({ year })}
          />
          <FilterSelect
            label={t('scope.sector')}
            placeholder={t('scope.asInFile')}
            width={200}
            value={scope.sector}
            options={SECTORS.map((value) => ({ value, label: t(`sectors.${value}`) }))}
            onChange={(sector) => changeScope({ sector })}
          />
          <FilterSelect
            label={t('scope.level')}
            placeholder={t('scope.asInFile')}
            width={220}
            value={scope.level}
            options={LEVELS.map((value) => ({ value, label: t(`levels.${value}`) }))}
            onChange={(level) => changeScope({ level })}
          />
        </Flex>
        <Typography.Text type="secondary">{t('scope.scopeHint')}</Typography.Text>
      </Flex>
    </ConfigProvider>
  );
}
