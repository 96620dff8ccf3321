import { atcPrefix, slicesOf } from '@amc-portal/amc-core';
import type { ReportBlock, ReportSection, Slice } from '@amc-portal/shared-sdk/contract';
import { toAwareSlices } from '../../charts/figures';
import { routeCodeOf } from '../../charts/narrow';
import { routeName } from '../../charts/routes';
import { chart, CODE_COLORS, COLORS } from '../blocks';
import type { MarkedRow } from '../blocks';
import { listedCaveats, periodOf, said } from '../caveats';
import type { Facts, YearTotal } from '../readFacts';
import type { Wording } from '../wording';
import { hasRouteless } from './summary';

const DU90 = 0.9;
const ATC_LEVEL = 3;
const ATC_GROUP = 'J01C';

export function toRow({ code, name, did, ddd, share }: Slice): MarkedRow {
  return { label: name, did, ddd, share, color: CODE_COLORS[code] };
}

export function yearRow(w: Wording, total: YearTotal): MarkedRow {
  return {
    label: String(total.year),
    isProvisional: total.status !== 'approved',
    period: periodOf(w, total),
  };
}

/** Part years and provisional ones are marked in the chart, and the summary speaks of the last. */
function trendCaveats(w: Wording, { years }: Facts): string[] {
  const totals = years.map(({ total }) => total);
  const differs = (trait: (one: YearTotal) => unknown): boolean =>
    new Set(totals.map(trait)).size > 1;
  return said(
    ...(totals.length > 1 ? listedCaveats(w, totals, ['provisional', 'partYear', 'leftOut']) : []),
    differs((one) => one.edition_id) && w.say('trend_editions'),
    differs((one) => one.coverage.join()) && w.say('trend_coverage'),
  );
}

/** A year without data is a gap. */
function trendChart(w: Wording, facts: Facts): ReportBlock[] {
  const first = facts.years[0]?.total.year ?? facts.total.year;
  return chart(w, {
    id: 'trend',
    title: w.say('trend_title'),
    description: w.say('trend_description'),
    kind: 'line',
    measure: 'did',
    category: w.say('trend_category'),
    rows: Array.from({ length: facts.total.year - first + 1 }, (_, index) => {
      const total = facts.years.find((one) => one.total.year === first + index)?.total;
      return total
        ? { ...yearRow(w, total), did: total.did, ddd: total.ddd }
        : { label: String(first + index), did: null, ddd: null };
    }),
    caveats: trendCaveats(w, facts),
  });
}

function awareChart(w: Wording, { total, lines }: Facts): ReportBlock[] {
  return chart(w, {
    id: 'aware',
    title: w.say('aware_title'),
    description: w.say('aware_meaning'),
    kind: 'column',
    measure: 'share',
    category: w.say('aware_category'),
    rows: total.is_aware_unknown ? [] : toAwareSlices(lines, w.t).map(toRow),
    emptyText: total.is_aware_unknown && w.say('aware_unknown'),
  });
}

function awareTrendChart(w: Wording, facts: Facts): ReportBlock[] {
  return chart(w, {
    id: 'aware-trend',
    title: w.say('aware_byYear'),
    description: w.say('aware_description'),
    kind: 'stacked-column',
    measure: 'share',
    category: w.say('trend_category'),
    rows: facts.years.flatMap(({ total, lines }) =>
      toAwareSlices(lines, w.t).map((slice) => ({
        ...toRow(slice),
        // The known part of a group would pass for all of it.
        ...(total.is_aware_unknown && { did: null, ddd: null, share: null }),
        ...yearRow(w, total),
        series: slice.name,
      })),
    ),
    caveats: trendCaveats(w, facts),
    emptyText: facts.total.is_aware_unknown && w.say('aware_unknown'),
  });
}

function atcChart(w: Wording, { lines, reference }: Facts): ReportBlock[] {
  // WHO's index writes the names of groups in capitals, which are harder to read.
  function labelOf(code: string): string {
    const name = reference.atcName(code) ?? '';
    const rest = name === name.toUpperCase() ? name.slice(1).toLowerCase() : name.slice(1);
    return `${code} ${name.charAt(0)}${rest}`.trim();
  }
  return chart(w, {
    id: 'atc',
    title: w.say('atc_title'),
    description: w.say('atc_description'),
    kind: 'bar',
    measure: 'did',
    category: w.say('atc_category'),
    rows: slicesOf(lines, (line) => atcPrefix(line.atc5, ATC_LEVEL))
      .filter(({ code }) => code.length === ATC_GROUP.length)
      .map((slice) => toRow({ ...slice, name: labelOf(slice.code) })),
  });
}

function routeChart(w: Wording, { lines, reference }: Facts): ReportBlock[] {
  return chart(w, {
    id: 'route',
    title: w.say('route_title'),
    description: w.say('route_description'),
    kind: 'bar',
    measure: 'share',
    category: w.say('route_category'),
    rows: slicesOf(lines, routeCodeOf).map((slice) => ({
      ...toRow({ ...slice, name: routeName(slice.code, reference, w.t) ?? slice.code }),
      color: CODE_COLORS[slice.code] ?? COLORS.other,
    })),
  });
}

function levelChart(w: Wording, { indicators }: Facts): ReportBlock[] {
  return chart(w, {
    id: 'level',
    title: w.say('level_title'),
    description: w.say('level_description'),
    kind: 'column',
    measure: 'did',
    category: w.say('level_category'),
    rows: indicators.levels.map(toRow),
  });
}

/** The substances of a route's DU90, with those of its DU75 marked. */
function substanceChart(w: Wording, facts: Facts, route: 'O' | 'P'): ReportBlock[] {
  const { substances, du75, du90, oral_share } = facts.indicators;
  const top = substances[route].filter(({ code }) => du90[route].includes(code));
  // What is reported under a group's code belongs to no substance.
  const share = substances[route].reduce((sum, one) => sum + (one.share ?? 0), 0);
  return chart(w, {
    id: `substances-${route}`,
    title: w.say(`substances_${route}`),
    description:
      share < DU90 - 1e-9
        ? w.say('substances_short', { share: w.share(share, [DU90]) })
        : w.say('substances_description', { du75: du75[route].length, du90: du90[route].length }),
    kind: 'bar',
    measure: 'share',
    category: w.say('substances_category'),
    rows: top.map((slice) => {
      const hasTwin = top.some((other) => other !== slice && other.name === slice.name);
      const name = hasTwin ? `${slice.name} ${slice.code}` : slice.name;
      return du75[route].includes(slice.code)
        ? { ...toRow(slice), label: w.say('substances_du75', { name }), color: CODE_COLORS[route] }
        : { ...toRow(slice), label: name, color: COLORS.other };
    }),
    emptyText: hasRouteless(facts) && oral_share === null && w.say('route_none'),
  });
}

export function consumptionSection(w: Wording, facts: Facts): ReportSection | null {
  if (facts.total.ddd === null) return null;
  const charts = [trendChart, awareChart, awareTrendChart, atcChart, routeChart, levelChart];
  return {
    id: 'consumption',
    title: w.say('consumption'),
    blocks: [
      ...charts.flatMap((describe) => describe(w, facts)),
      ...substanceChart(w, facts, 'O'),
      ...substanceChart(w, facts, 'P'),
    ],
  };
}
