import {
  CountrySelect,
  Field,
  Page,
  useCountryChoice,
  useViewState,
  useYearOptions,
} from '@amc-portal/shared-sdk/ui';
import { Button, Card, Flex, Select } from 'antd';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { ENTRIES_PATH, useIsLocked } from './api';
import { LockedYear } from './LockedYear';
import { useTexts } from './texts';

export function EntryStartPage(): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  const [view, changeView] = useViewState('country', 'year');
  const { country } = useCountryChoice(view.country);
  const years = useYearOptions('entered', country, view.year);
  const isLocked = useIsLocked(country, view.year);
  return (
    <Page title={t('add')} purpose={t('startPurpose')}>
      <Card>
        <Flex wrap gap={16} align="flex-end">
          <Field label={t('country')} width={320}>
            {(id) => (
              <CountrySelect
                id={id}
                source="iso"
                value={country}
                onChange={(next) => changeView({ country: next })}
              />
            )}
          </Field>
          <Field label={t('year')} width={140}>
            {(id) => (
              <Select
                id={id}
                showSearch
                value={view.year}
                options={years}
                onChange={(year) => changeView({ year })}
              />
            )}
          </Field>
          <Button
            type="primary"
            disabled={!country || !view.year || isLocked}
            onClick={() =>
              void navigate(`${ENTRIES_PATH}/form?country=${country}&year=${view.year}`)
            }
          >
            {t('continue')}
          </Button>
        </Flex>
      </Card>
      {isLocked && country && <LockedYear country={country} year={Number(view.year)} />}
    </Page>
  );
}
