import { Field, Page, QueryStates, useViewState } from '@amc-portal/shared-sdk/ui';
import { Flex, Select } from 'antd';
import type { ReactElement } from 'react';
import { useYearsWithData } from './api';
import { NoFigures } from './NoFigures';
import { MEASURES } from './regionalView';
import { RegionFigures } from './RegionFigures';
import { useTexts } from './texts';

export function RegionalPage(): ReactElement {
  const t = useTexts();
  const [view, changeView] = useViewState('year', 'measure', 'country');
  const measure = MEASURES.find((one) => one === view.measure) ?? 'did';

  function showYears(years: number[]): ReactElement {
    const year = /^\d{4}$/.test(view.year ?? '') ? Number(view.year) : years[0];
    if (year === undefined) return <NoFigures title={t('empty.title')} />;
    return (
      <>
        <Flex wrap gap={12}>
          <Field label={t('year')} width={120}>
            {(id) => (
              <Select
                id={id}
                value={year}
                options={years.map((value) => ({ value, label: String(value) }))}
                onChange={(next) => changeView({ year: next })}
              />
            )}
          </Field>
          <Field label={t('measure')} width={170}>
            {(id) => (
              <Select
                id={id}
                value={measure}
                options={MEASURES.map((value) => ({ value, label: t(`measures.${value}`) }))}
                onChange={(next) => changeView({ year, measure: next })}
              />
            )}
          </Field>
        </Flex>
        <RegionFigures
          view={{ year, measure, country: view.country?.toUpperCase() }}
          onChoose={(country) => changeView({ year, country })}
        />
      </>
    );
  }

  return (
    <Page title={t('title')} purpose={t('purpose')} mayShowCountry={() => true}>
      <QueryStates query={useYearsWithData()}>{showYears}</QueryStates>
    </Page>
  );
}
