import { atcClassOf, NO_ATC_CODE, type Level } from '../../codes/codes';
import type { Reference } from '../../reference/reference';
import type { Placement, Substance, SubstanceRow } from '../../rows/row';
import { parseYear } from '../cells/parseNumber';
import { ANY_ATC, parseCombination, reportedRoutes } from '../cells/vocabularies';
import type { FindingList } from '../FindingList';
import type { DatedPeriod } from '../periods/periodReader';
import { atLevel, countedLevels } from './countedLevels';
import { dropGroupTotals } from './groupTotals';
import { createIndexQuestions } from './indexQuestions';
import { readLevel, readSector, readSource, type RowContext } from './rowContext';

/** What holds for each amount of a line. */
export interface DddLine extends Substance, Omit<Placement, 'year' | 'months'> {
  level: Level;
  atcVersion: number | null;
}

export interface DddAmount {
  period: DatedPeriod;
  lineMark: string | null;
  ddd: number | null;
  packages: number | null;
}

/** Gathers the rows of a table of reported DDD, in our own layout or a mapped one. */
export interface DddTable {
  /** Null after a fault. Every faulty cell of the current line is reported. */
  describeLine(): DddLine | 'out_of_scope' | null;
  add(described: DddLine, amount: DddAmount): void;
  /** Reports what only the whole table shows. */
  finish(table?: { hasSubtotals: boolean }): SubstanceRow[];
}

const columns: Record<Level, string> = { T: 'DDD', C: 'DDD', H: 'DDD' };
const MAX_CODES_NAMED = 10;

function parseAtcVersion(text: string): number | null {
  return parseYear(/^ATC[-_ ]?(\d{4})(?:[-_ ]?v\d+)?$/i.exec(text)?.[1] ?? text);
}

function isOutOfScope(written: string, reference: Reference): boolean {
  const code = reference.currentAtc(written);
  return code !== NO_ATC_CODE && atcClassOf(code) === null && reference.amClass(code) === 'NC';
}

/** `codeHeader` is the file's own name for its column of ATC codes. */
export function createDddTable(
  context: RowContext,
  findings: FindingList,
  codeHeader: string,
): DddTable {
  const { line, options } = context;
  const sheet = line.table.sheet.name;
  const routes = reportedRoutes(options.reference);
  // An index is published shortly before its year begins.
  const lastVersion = Math.max(options.currentYear + 1, options.indexYear);
  const questions = createIndexQuestions(options);
  const outside = { codes: new Set<string>(), lines: 0, row: 0 };
  const rows: SubstanceRow[] = [];

  return {
    describeLine(): DddLine | 'out_of_scope' | null {
      line.require(['COUNTRY', 'ATC5']);
      line.checkCountry(options.country);
      const atc5 = line.code('ATC5', ANY_ATC);
      if (atc5 !== null && isOutOfScope(atc5, options.reference)) {
        outside.codes.add(atc5);
        outside.lines += 1;
        outside.row ||= line.rowNumber;
        context.passed.set(line.rowNumber, { part: 'out_of_scope', reason: 'out_of_scope' });
        return 'out_of_scope';
      }
      const route = line.code('ROUTE_ADMIN', routes) ?? '';
      const salt = line.salt('SALT', context.salt);
      const combination = parseCombination(line.text('COMBINATION') ?? '');
      const sector = readSector(context);
      const level = readLevel(context);
      const provinceId = line.code('PROVINCE', context.province);
      const source = readSource(context);
      const atcVersion = line.year('ATC_VERSION', lastVersion, parseAtcVersion);
      if (atc5 === null || !sector || !level) return null;
      return { atc5, route, salt, combination, sector, level, provinceId, source, atcVersion };
    },

    add(described, { period: { year, months }, lineMark, ddd, packages }): void {
      const { atc5, route, salt, combination, sector, level, provinceId, source } = described;
      const amounts = atLevel(level, ddd);
      const row: SubstanceRow = {
        kind: 'substance',
        sheet,
        rowNumber: line.rowNumber,
        lineMark,
        source,
        year,
        months,
        sector,
        provinceId,
        packages: atLevel(level, packages),
        levels: countedLevels(context, { atc5, year, sector, amounts, columns, isPackages: false }),
        reportedDdd: amounts,
        atcVersion: described.atcVersion ?? questions.versionFor(year),
        atc5,
        route,
        salt,
        combination,
      };
      questions.consider(row, described.atcVersion !== null);
      rows.push(row);
    },

    finish({ hasSubtotals } = { hasSubtotals: true }): SubstanceRow[] {
      const place = { sheet, column: codeHeader };
      if (outside.lines > 0) {
        const codes = [...outside.codes].slice(0, MAX_CODES_NAMED).join(', ');
        const params = { codes, lines: outside.lines };
        findings.add('sales_skipped', { ...place, row: outside.row }, params, 'out_of_scope');
      }
      const counting = rows.filter(({ levels }) => levels.length > 0);
      if (hasSubtotals) dropGroupTotals(rows, place, findings);
      const kept = new Set(
        counting.filter(({ levels }) => levels.length > 0).map((row) => row.rowNumber),
      );
      for (const { rowNumber } of counting) {
        if (rowNumber !== null && !kept.has(rowNumber))
          context.passed.set(rowNumber, { part: 'subtotal', reason: 'sum' });
      }
      questions.report(place, findings);
      return rows;
    },
  };
}
