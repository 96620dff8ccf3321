import type { AreaFigures, MonthFigure, ReportSection } from '@amc-portal/shared-sdk/contract';
import { chart, COLORS } from '../blocks';
import type { MarkedRow } from '../blocks';
import { listedCaveats, said } from '../caveats';
import type { Facts } from '../readFacts';
import { MONTHS_PER_YEAR } from '../wording';
import type { Wording } from '../wording';
import { toRow } from './consumption';

const MARK = '‡';

interface Year {
  year: number;
  months: MonthFigure[];
  color: string;
}

function lackingCaveat(w: Wording, { year, months }: Year): string[] {
  const marked = months.filter(({ lacks_source }) => lacks_source);
  if (marked.length === 0) return [];
  const where = (some: MonthFigure[]): string =>
    w.months(
      some.map((month) => months.indexOf(month) + 1),
      year,
    );
  const names = new Set(marked.flatMap(({ missing_sources }) => missing_sources ?? []));
  const missing = [...names].map((name) =>
    w.say('nameWith', {
      name: w.name(name || w.say('unnamed_source')),
      detail: where(marked.filter(({ missing_sources }) => missing_sources?.includes(name))),
    }),
  );
  const sentences = said(
    MARK,
    w.say('months_lacking', { months: where(marked) }),
    missing.length > 0 && w.say('months_missing', { missing: w.list(missing) }),
  );
  return [sentences.join(' ')];
}

export function monthSection(w: Wording, { months, total, years }: Facts): ReportSection {
  const own: Year = { year: total.year, months, color: COLORS.main };
  const before = months.flatMap(({ last_year }) => last_year ?? []);
  const earlier = years.filter((one) => before.length > 0 && one.total.year === own.year - 1);
  const both = [
    own,
    ...earlier.map((one) => ({ year: one.total.year, months: before, color: COLORS.lastYear })),
  ];
  const shortName = new Intl.DateTimeFormat(w.t.language, { month: 'short', timeZone: 'UTC' });
  const labelOf = (index: number, shown: Year[]): string =>
    shortName.format(Date.UTC(own.year, index)) +
    (shown.some((one) => one.months[index]?.lacks_source) ? MARK : '');
  const lines = (figuresOf: (month: MonthFigure) => Partial<MarkedRow>): MarkedRow[] =>
    both.flatMap(({ year, color, months: figures }) =>
      figures.map((month, index) => ({
        ...figuresOf(month),
        label: labelOf(index, both),
        series: String(year),
        color,
      })),
    );
  const category = w.say('month');
  const earlierTotals = earlier.map((one) => one.total);
  const caveats = [
    ...both.flatMap((one) => lackingCaveat(w, one)),
    ...listedCaveats(w, earlierTotals, ['partYear', 'undivided', 'leftOut']),
  ];
  const blocks = [
    ...chart(w, {
      id: 'months-did',
      title: w.say('months_did_title'),
      description: w.say('months_did_description'),
      kind: 'line',
      measure: 'did',
      category,
      rows: lines(({ did, ddd }) => ({ did, ddd })),
      caveats,
    }),
    ...chart(w, {
      id: 'months-access',
      title: w.say('months_access_title'),
      description: w.say('months_access_description'),
      kind: 'line',
      measure: 'share',
      category,
      rows: lines(({ access_share }) => ({ share: access_share })),
      caveats,
    }),
    ...chart(w, {
      id: 'months-aware',
      title: w.say('months_aware_title'),
      description: w.say('aware_description'),
      kind: 'stacked-column',
      measure: 'share',
      category,
      rows: months.flatMap(({ aware }, index) =>
        aware.map((slice) => ({
          ...toRow(slice),
          label: labelOf(index, [own]),
          series: slice.name,
        })),
      ),
      caveats: lackingCaveat(w, own),
    }),
  ];
  return { id: 'months', title: w.say('months'), blocks: months.length > 0 ? blocks : [] };
}

export function provinceSection(w: Wording, { provinces }: Facts): ReportSection {
  function periodOf({ months, estimated_share }: AreaFigures): string | undefined {
    if (months.length < MONTHS_PER_YEAR) return w.months(months);
    return estimated_share ? w.say('period_incomplete') : undefined;
  }
  // One missing DID would turn every bar to DDD. A caveat names that province instead.
  const withDid = provinces.filter(({ did }) => did !== null);
  const names = provinces.filter(({ did }) => did === null).map(({ name }) => w.name(name));
  const isUneven = new Set(provinces.map(({ coverage }) => coverage.join())).size > 1;
  const blocks = chart(w, {
    id: 'provinces',
    title: w.say('provinces_chart'),
    description: withDid.length > 0 ? w.say('provinces_description') : undefined,
    kind: 'bar',
    measure: 'did',
    category: w.say('provinces_category'),
    rows: (withDid.length > 0 ? withDid : provinces)
      .toSorted((a, b) => (b.did ?? b.ddd ?? 0) - (a.did ?? a.ddd ?? 0))
      .map((one) => ({ label: one.name, did: one.did, ddd: one.ddd, period: periodOf(one) })),
    caveats: said(
      names.length > 0 && w.say('provinces_population', { names: w.list(names) }),
      isUneven && w.say('provinces_coverage'),
    ),
  });
  const title = w.say('provinces_title');
  return { id: 'provinces', title, blocks: provinces.length > 0 ? blocks : [] };
}
