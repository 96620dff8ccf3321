import { useFormat } from '@amc-portal/shared-sdk';
import type { ComparedYear } from '@amc-portal/shared-sdk/contract';
import { DataTable, Section, Term } from '@amc-portal/shared-sdk/ui';
import { Typography } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { PeriodLine } from '../figure-coverage/CoverageNote';
import { usePeriod } from '../figure-coverage/usePeriod';
import { isProvisional } from '../dashboard/isProvisional';
import { countriesOf, yearsOf, yearToRank, type ComparedCountry } from './comparedYears';
import { useTexts } from './texts';
import { useFilterText } from './useCardContext';
import { useChoices } from './useChoices';

export function ComparisonTable({ entries }: { entries: ComparedYear[] }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const { periodOf } = usePeriod();
  const [choices] = useChoices();
  const rankedYear = Number(choices.year ?? yearToRank(entries));

  function dashboardOf({ code, years }: ComparedCountry): string {
    const year = years.has(rankedYear) ? rankedYear : Math.max(...years.keys());
    const scope = choices.scope ? `&scope=${encodeURIComponent(choices.scope)}` : '';
    return `/?country=${code}&year=${year}${scope}`;
  }

  function cellOf(entry: ComparedYear | undefined): ReactNode {
    const figure = format.did(entry?.did);
    if (!entry || entry.did === null) return figure;
    return (
      <>
        {isProvisional(entry) ? t('table.provisional', { figure }) : figure}
        <PeriodLine period={periodOf(entry)} />
      </>
    );
  }

  const detail = useFilterText(choices);
  return (
    <Section
      title={t('table.title')}
      description={
        <Term name="did">{t('nameWith', { name: t('table.description'), detail })}</Term>
      }
    >
      <DataTable<ComparedCountry>
        label={t('table.title')}
        rows={countriesOf(entries)}
        columns={[
          {
            title: t('country'),
            render: (_, country) => <Link to={dashboardOf(country)}>{country.name}</Link>,
          },
          ...yearsOf(entries).map((year) => ({
            title: String(year),
            align: 'end' as const,
            render: (_: unknown, { years }: ComparedCountry) => cellOf(years.get(year)),
          })),
        ]}
      />
      <Typography.Text type="secondary" style={{ fontSize: 13 }}>
        {t('table.key')}
      </Typography.Text>
    </Section>
  );
}
