import { calculateRow } from '../../calculation/calculateRow';
import { getOrCreate } from '../../collections/getOrCreate';
import type { Population } from '../../population/population';
import type { SaleRow } from '../../rows/row';
import { nameKey } from '../../sheets/findHeaderRow';
import type { LineReader } from '../cells/LineReader';
import type { ConsumptionOptions } from '../consumption/options';
import type { PackagesGroup } from '../consumption/packagesColumns';
import { readProductRows } from '../consumption/readProductRows';
import type { RowContext } from '../consumption/rowContext';
import type { FindingList } from '../FindingList';
import type { ExtractCountry } from './extractTable';
import { readExtractedSubstances } from './readExtractedSubstances';
import { isAlike, NONE, shownNumber, statedNumber } from './statedNumbers';

/** What the extract's own portal made of some lines. */
export interface StatedFigures {
  ddd: number;
  did: number | null;
}

export interface ExtractedYear extends StatedFigures {
  lines: number;
  /** The cells of `year_basis`. */
  basis: string[];
}

export interface Extract extends ExtractCountry {
  years: Map<number, ExtractedYear>;
  /** The lines that were single entries, by row number. */
  entries: Map<number, StatedFigures>;
  /** Those that the country lacks so far. Their ids are stand-ins, below 0. */
  newProvinces: { id: number; name: string }[];
  /** Adds a name that is not known to `newProvinces`. */
  provinceIdOf(name: string): number;
}

interface Difference {
  variant: 'dose' | 'reported_dose' | 'aware';
  column: string;
  stated: string | number;
  own: string | number;
}

/** Edition numbers mean nothing in another portal, so the results themselves are compared. */
function differenceOf(
  line: LineReader,
  row: SaleRow,
  { reference }: ConsumptionOptions,
): Difference | null {
  const has = (column: string): boolean => line.table.columns.has(column);
  const result = calculateRow(row, reference);
  if (row.kind === 'product' && has('DDD_PER_PACKAGE')) {
    const stated = statedNumber(line, 'DDD_PER_PACKAGE');
    if (!isAlike(stated, result.dddPerUnit)) {
      const values = { stated: shownNumber(stated), own: shownNumber(result.dddPerUnit) };
      return { variant: 'dose', column: 'DDD_PER_PACKAGE', ...values };
    }
  }
  if (row.kind === 'substance' && has('DOSE')) {
    const dose = reference.ddd(result.atc5, row.route, null);
    const stated = `${shownNumber(statedNumber(line, 'DOSE'))} ${line.peek('DOSE_UNIT')}`.trim();
    const own = dose ? `${shownNumber(dose.ddd)} ${dose.ddd_unit}` : NONE;
    if (stated !== own) return { variant: 'reported_dose', column: 'DOSE', stated, own };
  }
  const [stated, own] = [line.peek('AWARE') || NONE, result.aware ?? NONE];
  return has('AWARE') && stated !== own ? { variant: 'aware', column: 'AWARE', stated, own } : null;
}

/** Adds up the file's own figures, and names each substance that this portal calculates otherwise. */
function tally({ line, options }: RowContext, rows: readonly SaleRow[], extract: Extract): void {
  const byNumber = new Map(rows.map((row) => [row.rowNumber, row]));
  const reported = new Set<string>();
  line.forEachLine(() => {
    const row = byNumber.get(line.rowNumber);
    if (!row) return;
    const year = getOrCreate(extract.years, row.year, (): ExtractedYear => ({
      lines: 0,
      ddd: 0,
      did: 0,
      basis: [],
    }));
    const ddd = statedNumber(line, 'DDD') ?? 0;
    const did = statedNumber(line, 'DID') ?? (ddd === 0 ? 0 : null);
    year.lines += 1;
    year.ddd += ddd;
    year.did = year.did === null || did === null ? null : year.did + did;
    if (line.isFilled('YEAR_BASIS')) year.basis.push(line.peek('YEAR_BASIS'));
    if (line.peek('SOURCE') === 'entry') extract.entries.set(line.rowNumber, { ddd, did });

    const key = `${row.atc5} ${row.route}`.trim();
    const difference =
      row.levels.length > 0 && !reported.has(key) && differenceOf(line, row, options);
    if (!difference) return;
    reported.add(key);
    const { variant, column, ...values } = difference;
    const params = {
      ...values,
      name: options.reference.atcName(row.atc5) ?? row.atc5,
      code: key,
      edition: line.peek('EDITION_ID').slice(0, 20) || NONE,
      indexYear: line.peek('INDEX_YEAR').slice(0, 20) || NONE,
    };
    line.report('extract_differs', column, params, variant);
  });
}

/** The rows of one of the portal's own extracts, and what the file says beside them. */
export function readExtract(
  given: RowContext,
  chosen: ExtractCountry,
  groups: readonly PackagesGroup[] | 'substances',
  findings: FindingList,
): { rows: SaleRow[]; populations: Population[]; extract: Extract } {
  const added = new Map<string, number>();
  const extract: Extract = {
    ...chosen,
    years: new Map(),
    entries: new Map(),
    newProvinces: [],
    provinceIdOf: (name) =>
      given.province.parse(name) ??
      getOrCreate(added, nameKey(name), () => {
        // -1 would share its placement key with no province.
        const id = -2 - added.size;
        extract.newProvinces.push({ id, name });
        return id;
      }),
  };
  const context: RowContext = {
    ...given,
    options: { ...given.options, country: chosen.country },
    province: { ...given.province, parse: (name) => extract.provinceIdOf(name) },
    // Without the names, `source` only says upload or entry.
    sourceColumn: groups === 'substances' ? given.sourceColumn : 'SOURCE_NAME',
  };
  const { rows, populations } =
    groups === 'substances'
      ? readExtractedSubstances(context, findings)
      : { rows: readProductRows(context, groups), populations: [] };
  tally(context, rows, extract);
  return { rows, populations, extract };
}
