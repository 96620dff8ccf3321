import { createHash } from 'node:crypto';
import {
  AWARE_GROUPS,
  awareSlices,
  indicatorsOf,
  isAwareUnknown,
  totalOf,
} from '@amc-portal/amc-core';
import type { AwareGroup, CoveredLine, Slice } from '@amc-portal/amc-core';
import { monthsOfFigure } from '../../consumption';

/** What a year and a month both have. Null is unknown, and never 0. */
export interface PeriodFigures {
  ddd: number | null;
  did: number | null;
  aware: Slice<AwareGroup>[];
}

export interface YearFigures extends PeriodFigures {
  lines: readonly CoveredLine[];
  antibacterials: readonly CoveredLine[];
  isApproved: boolean;
}

export interface MonthFigures extends PeriodFigures {
  lacks_source: boolean;
}

export interface Element<Figures> {
  id: string;
  code: string;
  name: string;
  isSummed: boolean;
  valueOf: (figures: Figures) => number | null;
}

type Measure<Figures> = Omit<Element<Figures>, 'id'>;

/** An id follows from its code, so every portal gives the same. A released code must never change. */
export function idOf(code: string): string {
  return `a${createHash('sha256').update(code).digest('hex').slice(0, 10)}`;
}

export function toYearFigures(lines: readonly CoveredLine[], isApproved: boolean): YearFigures {
  const antibacterials = linesOf(lines, 'ATB');
  const aware = isAwareUnknown(antibacterials) ? [] : awareSlices(antibacterials);
  return { ...amountsOf(antibacterials), aware, lines, antibacterials, isApproved };
}

function linesOf(lines: readonly CoveredLine[], amClass: string): CoveredLine[] {
  return lines.filter((line) => line.amClass === amClass && !line.leftOut);
}

/** A class without lines may not have been collected, so it is unknown. */
function amountsOf(lines: readonly CoveredLine[]): Omit<PeriodFigures, 'aware'> {
  return lines.length > 0 ? totalOf(lines) : { ddd: null, did: null };
}

function amounts<Figures>(
  code: string,
  name: string,
  pick: (figures: Figures) => Omit<PeriodFigures, 'aware'> | undefined,
): Measure<Figures>[] {
  return (['ddd', 'did'] as const).map((measure) => ({
    code: `${code}_${measure.toUpperCase()}`,
    name: `${name} ${measure.toUpperCase()}`,
    isSummed: measure === 'ddd',
    valueOf: (figures) => pick(figures)?.[measure] ?? null,
  }));
}

function unsummed<Figures>(
  code: string,
  name: string,
  valueOf: Element<Figures>['valueOf'],
): Measure<Figures> {
  return { code, name, isSummed: false, valueOf };
}

function percent(share: number | null | undefined): number | null {
  return typeof share === 'number' ? share * 100 : null;
}

function sliceOf({ ddd, did, aware }: PeriodFigures, group: AwareGroup): Slice | undefined {
  // A month that was reported as nil has no slices, and 0 of each group.
  if (aware.length === 0 && ddd === 0) return { code: group, ddd, did, share: null };
  return aware.find(({ code }) => code === group);
}

const OF_ANY_PERIOD: Measure<PeriodFigures>[] = [
  ...amounts<PeriodFigures>('ATB', 'antibacterials', (figures) => figures),
  ...AWARE_GROUPS.flatMap((group) => [
    ...amounts<PeriodFigures>(group.toUpperCase(), group, (figures) => sliceOf(figures, group)),
    unsummed<PeriodFigures>(`${group.toUpperCase()}_SHARE`, `${group} share (%)`, (figures) =>
      percent(sliceOf(figures, group)?.share),
    ),
  ]),
];

const OTHER_CLASSES = {
  ATF: 'antifungals',
  ATV: 'antivirals',
  ATT: 'antituberculosis',
  ATM: 'antimalarials',
};

function elementsOf<Figures>(period: string, measures: Measure<Figures>[]): Element<Figures>[] {
  return measures.map((measure) => {
    const code = `AMC_${period.toUpperCase()}_${measure.code}`;
    return { ...measure, id: idOf(code), code, name: `AMC ${measure.name}, by ${period}` };
  });
}

// DHIS2 adds an element's months to its year, so the two never share an element.
export const YEAR_ELEMENTS = elementsOf<YearFigures>('year', [
  ...OF_ANY_PERIOD,
  unsummed('ORAL_SHARE', 'oral share (%)', ({ lines }) => percent(indicatorsOf(lines).oralShare)),
  unsummed('PARENTERAL_SHARE', 'parenteral share (%)', ({ lines }) =>
    percent(indicatorsOf(lines).parenteralShare),
  ),
  ...Object.entries(OTHER_CLASSES).flatMap(([code, name]) =>
    amounts<YearFigures>(code, name, ({ lines }) => amountsOf(linesOf(lines, code))),
  ),
  unsummed('APPROVED', 'approved (1 or 0)', ({ isApproved }) => Number(isApproved)),
  unsummed('MONTHS', 'months reported', ({ antibacterials }) =>
    antibacterials.length > 0 ? monthsOfFigure(antibacterials).months.length : null,
  ),
  unsummed('ESTIMATED_SHARE', 'estimated share of DID (%)', ({ antibacterials }) =>
    percent(monthsOfFigure(antibacterials).estimated_share),
  ),
]);

export const MONTH_ELEMENTS = elementsOf<MonthFigures>('month', [
  ...OF_ANY_PERIOD,
  unsummed('COMPLETE', 'all sources in (1 or 0)', ({ ddd, lacks_source }) =>
    ddd === null ? null : Number(!lacks_source),
  ),
]);
