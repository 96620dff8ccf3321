import type { Level } from '../../codes/codes';
import type { SubstanceRow } from '../../rows/row';
import { parseYear } from '../cells/parseNumber';
import { REQUIRED_FOR_SUBSTANCES } from './columns';
import { atLevel, countedLevels } from './countedLevels';
import { readLevel, readSector, readSubstance, readYear, type RowContext } from './rowContext';

const columns: Record<Level, string> = { T: 'DDD', C: 'DDD', H: 'DDD' };

function parseAtcVersion(text: string): number | null {
  return parseYear(/^ATC[-_ ]?(\d{4})(?:[-_ ]?v\d+)?$/i.exec(text)?.[1] ?? text);
}

export function readSubstanceRows(context: RowContext): SubstanceRow[] {
  const { line, options } = context;
  // An index is published shortly before its year begins.
  const lastVersion = Math.max(options.currentYear + 1, options.indexYear);
  const rows: SubstanceRow[] = [];

  line.forEachLine(() => {
    const year = readYear(context);
    if (year === 'skip') return;
    line.require(REQUIRED_FOR_SUBSTANCES);
    line.checkCountry(options.country);
    const substance = readSubstance(context);
    const sector = readSector(context);
    const level = readLevel(context);
    const provinceId = line.code('PROVINCE', context.province);
    const ddd = line.number('DDD');
    const packages = line.number('PACKAGES');
    const atcVersion = line.year('ATC_VERSION', lastVersion, parseAtcVersion) ?? options.indexYear;
    if (!substance || !sector || !level || year === null || !line.isSound) return;

    const { atc5, route, salt, combination } = substance;
    const amounts = atLevel(level, ddd);
    rows.push({
      kind: 'substance',
      sheet: line.table.sheet.name,
      rowNumber: line.rowNumber,
      year,
      sector,
      provinceId,
      packages: atLevel(level, packages),
      levels: countedLevels(context, { atc5, year, sector, amounts, columns, isPackages: false }),
      reportedDdd: amounts,
      atcVersion,
      atc5,
      route,
      salt,
      combination,
    });
  });
  return rows;
}
