import { useProfile } from '@amc-portal/shared-sdk';
import type { ChartRow } from '@amc-portal/shared-sdk/charts';
import type { ReactElement } from 'react';
import { usePeriod } from '../figure-coverage/usePeriod';
import { isProvisional } from '../dashboard/isProvisional';
import { NotedChart } from '../notes/NotedChart';
import type { Comparison } from './api';
import { countriesOf, everyYearOf } from './comparedYears';
import { ListChoice } from './ListChoice';
import { useTexts } from './texts';
import { useCardContext } from './useCardContext';
import { useYearsText } from './useCaveats';
import { listOf, useChoices } from './useChoices';

/** As many as there are colours. */
const MOST_LINES = 10;
const FIRST_LINES = 5;

export function YearLines({ comparison }: { comparison: Comparison }): ReactElement {
  const t = useTexts();
  const [choices, choose] = useChoices();
  const { periodOf } = usePeriod();
  const home = useProfile()?.country;
  const entries = comparison.data ?? [];
  const countries = countriesOf(entries);
  const isCrowded = countries.length > MOST_LINES;

  const chosen = listOf(choices.lines).flatMap(
    (line) => countries.find(({ code }) => code === line) ?? [],
  );
  const homeThenLongest = countries
    .toSorted(
      (a, b) => Number(b.code === home) - Number(a.code === home) || b.years.size - a.years.size,
    )
    .slice(0, FIRST_LINES);
  const few = chosen.length > 0 ? chosen.slice(0, MOST_LINES) : homeThenLongest;
  const drawn = isCrowded ? few : countries;
  const lines = isCrowded ? few.map(({ code }) => code).join() : undefined;

  const shown = drawn.flatMap(({ years }) => [...years.values()]);
  const context = useCardContext('lines', useYearsText()(shown), { ...choices, lines }, shown);
  const rows = drawn.flatMap(({ name, years }) =>
    everyYearOf(entries).map((year): ChartRow => {
      const entry = years.get(year);
      return {
        label: String(year),
        series: name,
        did: entry?.did ?? null,
        ddd: entry?.ddd ?? null,
        isProvisional: entry && isProvisional(entry),
        period: entry && periodOf(entry),
      };
    }),
  );

  return (
    <>
      {isCrowded && (
        <ListChoice
          label={t('filters.lines')}
          width={732}
          value={lines}
          maxCount={MOST_LINES}
          options={countries.map(({ code, name }) => ({ value: code, label: name }))}
          onChange={(value) => choose({ lines: value })}
        />
      )}
      <NotedChart
        {...context}
        notes={isCrowded ? [t('trend.few', { drawn: drawn.length, all: countries.length })] : []}
        title={t('trend.title')}
        description={t('trend.description')}
        kind="line"
        category={t('year')}
        measure="did"
        query={comparison}
        toRows={() => rows}
      />
    </>
  );
}
