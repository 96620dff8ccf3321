import { AWARE_COLORS } from '@amc-portal/shared-sdk/charts';
import { Field, Term } from '@amc-portal/shared-sdk/ui';
import { Col, Row, Select } from 'antd';
import type { ReactElement } from 'react';
import { useShortList } from '../figure-coverage/useListedCaveats';
import { usePeriod } from '../figure-coverage/usePeriod';
import { isProvisional } from '../dashboard/isProvisional';
import { NotedChart } from '../notes/NotedChart';
import { useComparison, type Comparison } from './api';
import { countriesOf, yearsOf, yearToRank } from './comparedYears';
import { useTexts } from './texts';
import { useCardContext } from './useCardContext';
import { useChoices, type Choices } from './useChoices';

interface YearProps {
  choices: Choices;
  year: number;
}

function RankedBars({ choices, year }: YearProps): ReactElement {
  const t = useTexts();
  const { periodOf } = usePeriod();
  const shorten = useShortList();
  const comparison = useComparison(choices);
  const entries = comparison.data ?? [];
  const ofYear = entries.filter((entry) => entry.year === year);
  // Without a population a country stays out: ranked by DDD, countries would rank by their size.
  const ranked = ofYear
    .filter(({ did }) => did !== null)
    .sort((a, b) => (b.did ?? 0) - (a.did ?? 0));
  const absent = countriesOf(entries)
    .filter(({ years }) => (years.get(year)?.ddd ?? null) === null)
    .map(({ name }) => name);
  const context = useCardContext(`ranking ${year}`, String(year), choices, ofYear);
  return (
    <NotedChart
      {...context}
      notes={absent.length > 0 ? [t('ranking.absent', { year, names: shorten(absent) })] : []}
      title={t('ranking.title')}
      description={t('ranking.description', { year })}
      kind="bar"
      category={t('country')}
      measure="did"
      query={comparison}
      toRows={() =>
        ranked.map((entry) => ({
          label: entry.country_name,
          did: entry.did,
          ddd: entry.ddd,
          isProvisional: isProvisional(entry),
          period: periodOf(entry),
        }))
      }
    />
  );
}

function AwareShares({ choices, year }: YearProps): ReactElement {
  const t = useTexts();
  const { periodOf } = usePeriod();
  // Within one AWaRe group, every share would be all or nothing.
  const allGroups = { ...choices, aware: undefined };
  const comparison = useComparison(allGroups);
  const ranked = (comparison.data ?? [])
    .filter((entry) => entry.year === year && entry.access_share !== null)
    .sort((a, b) => (b.access_share ?? 0) - (a.access_share ?? 0));
  const context = useCardContext(`aware ${year}`, String(year), allGroups, ranked);
  return (
    <NotedChart
      {...context}
      notes={choices.aware ? [t('shares.unfiltered')] : []}
      title={t('shares.title')}
      description={<Term name="aware">{t('shares.description', { year })}</Term>}
      kind="stacked-bar"
      category={t('country')}
      measure="share"
      query={comparison}
      toRows={() =>
        ranked.flatMap((entry) =>
          entry.aware.map(({ name: series, code, ...figures }) => ({
            ...figures,
            series,
            label: entry.country_name,
            color: AWARE_COLORS[code],
            isProvisional: isProvisional(entry),
            period: periodOf(entry),
          })),
        )
      }
    />
  );
}

export function YearRanking({ comparison }: { comparison: Comparison }): ReactElement | null {
  const t = useTexts();
  const [choices, choose] = useChoices();
  const entries = comparison.data ?? [];
  const years = yearsOf(entries).reverse();
  const year = years.find((one) => String(one) === choices.year) ?? yearToRank(entries);
  if (year === undefined) return null;
  const props = { choices: { ...choices, year: String(year) }, year };
  return (
    <>
      <Field label={t('filters.year')} width={150}>
        {(id) => (
          <Select
            id={id}
            value={year}
            options={years.map((value) => ({ value, label: String(value) }))}
            onChange={(value) => choose({ year: String(value) })}
          />
        )}
      </Field>
      <Row gutter={[16, 16]}>
        <Col xs={24} xl={12}>
          <RankedBars {...props} />
        </Col>
        <Col xs={24} xl={12}>
          <AwareShares {...props} />
        </Col>
      </Row>
    </>
  );
}
