import { strataOverlap, type Stratum } from '../checks/strata';
import { groupBy } from '../collections/groupBy';
import { systemPartsOf } from '../figures/systemParts';
import { inBothYears, otherSide, type BothYears, type Side } from './bothYears';
import type { Report } from './reports';

/**
 * What the other year lacks: the whole class, the stratum or the province. `unsplit` is a total of
 * which the other year has only a part, or that part.
 */
export type Mismatch = 'class' | 'stratum' | 'province' | 'unsplit';

/** The reports of both years that stand for the same sales. */
export interface Match<One> {
  /** Those of the class, in the strata that overlaps tie together. */
  tied: BothYears<One[]>;
  /** Those that show that the sales were reported. */
  witnesses: BothYears<One[]>;
}

/** The few antibacterials outside J01. Where J01 is reported, no sale of these means no use. */
const SMALL_CLASSES: Report['atcClass'][] = ['A07AA', 'P01AB'];

function stratumKey({ sector, level }: Stratum): string {
  return `${sector}/${level}`;
}

/** The strata that overlaps tie to one: GLO/C in one year ties PUB/C to PRI/C in the other. */
function tiedTo(stratum: Stratum, others: readonly Stratum[]): Map<string, Stratum> {
  const tied = new Map([[stratumKey(stratum), stratum]]);
  // A map's iterator also visits what the loop adds.
  for (const known of tied.values()) {
    for (const other of others) if (strataOverlap(known, other)) tied.set(stratumKey(other), other);
  }
  return tied;
}

/** Finds what a report can be set against. `hasClass` says that a year has a class elsewhere. */
export function matchReports<One extends Report>(
  reports: BothYears<readonly One[]>,
  hasClass: (report: Report, side: Side) => boolean = (): boolean => false,
): (report: Report, side: Side) => Mismatch | Match<One> {
  const byClass = inBothYears((side) => groupBy(reports[side], (one) => one.atcClass));
  const byProvince = inBothYears((side) => groupBy(reports[side], (one) => one.provinceId));

  return (report, side) => {
    const other = otherSide(side);
    const ofClass = inBothYears((one) => byClass[one].get(report.atcClass) ?? []);
    const isSmall = SMALL_CLASSES.includes(report.atcClass);
    if (ofClass[other].length === 0 && !(isSmall && hasClass(report, other))) return 'class';

    const strata = tiedTo(report, [...ofClass.from, ...ofClass.to]);
    const tied = inBothYears((one) => ofClass[one].filter((it) => strata.has(stratumKey(it))));
    const parts = systemPartsOf([...strata.values()]);
    const partsIn = (some: readonly Stratum[]): string =>
      systemPartsOf(some)
        .filter((part) => parts.includes(part))
        .join();
    const areAlike = ({ from, to }: BothYears<One[]>): boolean => partsIn(from) === partsIn(to);
    const meeting = (some: One[] = []): One[] =>
      some.filter((one) => [...strata.values()].some((it) => strataOverlap(one, it)));

    const needsJ01 = isSmall && !areAlike(tied);
    const witnesses = inBothYears((one) => [
      ...tied[one],
      ...(needsJ01 ? meeting(byClass[one].get('J01')) : []),
    ]);
    if (witnesses[other].length === 0) return 'stratum';
    if (!areAlike(witnesses)) return 'unsplit';
    // A national figure is taken to hold every province.
    if ([...witnesses.from, ...witnesses.to].some(({ provinceId }) => provinceId === null))
      return { tied, witnesses };

    // Any class shows that a province reported: a small class may well have no sale there.
    const local = inBothYears((one) => meeting(byProvince[one].get(report.provinceId)));
    if (local[other].length === 0) return 'province';
    return areAlike(local) ? { tied, witnesses: local } : 'unsplit';
  };
}
