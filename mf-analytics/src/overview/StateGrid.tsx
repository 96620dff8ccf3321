import type { YearState } from '@amc-portal/shared-sdk/contract';
import {
  CountryName,
  CountrySelect,
  DataTable,
  Field,
  Section,
  StatusTag,
} from '@amc-portal/shared-sdk/ui';
import { Typography, type TableColumnsType } from 'antd';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { CountryYears } from './CountryYears';
import { useTexts } from './texts';

const FOR_SCREEN_READERS = {
  position: 'absolute',
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
} as const;

function StateCell({ state }: { state: YearState | undefined }): ReactElement {
  const t = useTexts();
  if (!state) return <Typography.Text type="secondary">{t('grid.noData')}</Typography.Text>;
  const { country, year, status } = state;
  return (
    <Link to={`/?country=${country}&year=${year}`} style={{ position: 'relative' }}>
      <span style={FOR_SCREEN_READERS}>
        <CountryYears country={country} years={[year]} />
      </span>{' '}
      <StatusTag status={status} />
      {state.is_reopen_requested && <div style={{ fontSize: 12 }}>{t('grid.reopen')}</div>}
    </Link>
  );
}

export function StateGrid({ states }: { states: YearState[] }): ReactElement {
  const t = useTexts();
  const navigate = useNavigate();
  // The newest year comes first, so that a narrow screen shows it without scrolling.
  const years = [...new Set(states.map(({ year }) => year))].sort((a, b) => b - a);
  const rows = [...new Set(states.map(({ country }) => country))].map((country) => ({
    country,
    own: states.filter((state) => state.country === country),
  }));
  const columns: TableColumnsType<(typeof rows)[number]> = [
    {
      title: t('grid.country'),
      rowScope: 'row',
      render: (_, { country }) => (
        <Link to={`/?country=${country}`}>
          <CountryName iso3={country} />
        </Link>
      ),
    },
    ...years.map((year) => ({
      title: year,
      dataIndex: 'own',
      key: year,
      render: (own: YearState[]) => <StateCell state={own.find((one) => one.year === year)} />,
    })),
  ];
  const picker = (
    <Field label={t('grid.open')} width={240}>
      {(id) => <CountrySelect id={id} onChange={(iso3) => void navigate(`/?country=${iso3}`)} />}
    </Field>
  );
  return (
    <Section title={t('grid.title')} description={t('grid.description')} tools={picker}>
      <DataTable label={t('grid.title')} columns={columns} rows={rows} pageSize={50} />
    </Section>
  );
}
