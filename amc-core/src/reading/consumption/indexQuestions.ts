import { doseRatios } from '../../calculation/restate';
import { getOrCreate } from '../../collections/getOrCreate';
import { createFinding, type Finding, type Place } from '../../findings/finding';
import type { SubstanceRow } from '../../rows/row';
import type { FindingList } from '../FindingList';
import type { ConsumptionOptions } from './options';

/** Asks, once for a file, what is needed to restate its DDD. */
export interface IndexQuestions {
  /** For a line that names no index. */
  versionFor(year: number): number;
  consider(row: SubstanceRow, namesVersion: boolean): void;
  report(place: Partial<Place>, findings: FindingList): void;
}

const MAX_NAMED = 10;

function listSome(values: readonly unknown[]): string {
  const distinct = [...new Set(values)];
  return distinct.slice(0, MAX_NAMED).join(', ') + (distinct.length > MAX_NAMED ? ', …' : '');
}

function askAbout(all: SubstanceRow[], place: Partial<Place>, variant: string): Finding | null {
  const rows = all.filter(({ levels }) => levels.length > 0);
  if (!rows[0]) return null;
  const params = {
    codes: listSome(rows.map(({ atc5 }) => atc5)),
    rows: listSome(rows.map(({ rowNumber }) => rowNumber)),
  };
  return createFinding('answer_needed', { ...place, row: rows[0].rowNumber }, params, variant);
}

export function createIndexQuestions({
  atcVersion: answer,
  indexYear,
  reference,
}: ConsumptionOptions): IndexQuestions {
  const known = new Map<string, (number | null)[]>();
  const ratiosSince = (row: SubstanceRow, year: number): (number | null)[] =>
    getOrCreate(known, `${year}|${row.atc5}|${row.route}|${row.salt}|${row.combination}`, () =>
      doseRatios(row, year, reference),
    );
  const withoutVersion: SubstanceRow[] = [];
  const withoutRoute: SubstanceRow[] = [];
  let isAnswerTheCause = true;

  return {
    versionFor(year): number {
      if (answer === 'each_year') return year;
      return typeof answer === 'number' ? answer : indexYear;
    },
    consider(row, namesVersion): void {
      if (!namesVersion && answer === undefined) {
        if (ratiosSince(row, row.year).some((ratio) => ratio !== 1)) withoutVersion.push(row);
      } else if (ratiosSince(row, row.atcVersion).length > 1) {
        withoutRoute.push(row);
        isAnswerTheCause &&= !namesVersion;
      }
    },
    report(place, findings): void {
      const version = askAbout(withoutVersion, place, 'atc_version');
      if (version) findings.ask(version, 'atc_version', ['current', 'each_year']);
      const route = askAbout(withoutRoute, place, 'route');
      if (route && isAnswerTheCause) findings.ask(route, 'atc_version', ['current']);
      else if (route) findings.ask(route, 'ROUTE_ADMIN');
    },
  };
}
