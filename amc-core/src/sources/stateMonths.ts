import { strataOverlap, type Stratum } from '../checks/strata';
import { getOrCreate } from '../collections/getOrCreate';
import { createFinding, type Finding } from '../findings/finding';
import { createRowFindings } from '../findings/rowFindings';
import {
  listMonths,
  monthsOfRange,
  monthText,
  periodText,
  WHOLE_YEAR,
  type Months,
} from '../rows/months';
import { levelsHeld, type Placement, type SkippedSale, type SaleRow } from '../rows/row';
import type { Delivery } from './basis';

export interface FileSales {
  rows: readonly SaleRow[];
  skipped: readonly SkippedSale[];
}

export interface MonthOptions {
  /** `2023-01/2023-09` or `as_listed`. */
  months?: string;
  /** The one year that is read. */
  year?: number;
  /** For late lines: the months that are stored, which need no asking about. */
  stored?: readonly Delivery[];
}

/** One source's lines in one province. */
interface Sender extends Pick<Placement, 'source' | 'provinceId'> {
  years: Map<number, { listed: Months; selling: Stratum[]; idle: Stratum[] }>;
}

function findSenders({ rows, skipped }: FileSales): Sender[] {
  const sources = new Map<string, Map<number | null, Sender>>();
  function add(line: Placement, levels: SaleRow['levels'], kind: 'selling' | 'idle'): void {
    if (levels.length === 0) return;
    const { source, provinceId, sector } = line;
    const provinces = getOrCreate(sources, source, () => new Map<number | null, Sender>());
    const sender = getOrCreate(provinces, provinceId, (): Sender => ({
      source,
      provinceId,
      years: new Map(),
    }));
    const year = getOrCreate(sender.years, line.year, () => ({ listed: 0, selling: [], idle: [] }));
    year.listed |= line.months;
    for (const level of levels) {
      if (!year[kind].some((one) => one.sector === sector && one.level === level))
        year[kind].push({ sector, level });
    }
  }
  for (const row of rows) add(row, levelsHeld(row), row.levels.length > 0 ? 'selling' : 'idle');
  for (const sale of skipped) add(sale, [sale.level], 'idle');
  return [...sources.values()].flatMap((provinces) => [...provinces.values()]);
}

/** In a year without lines, those of its other years. Zeros for a total beside its parts state nothing. */
function strataOf({ years }: Sender, year: number): Stratum[] {
  const lines = years.get(year) ?? [...years.values()][0];
  const strata = [...(lines?.selling ?? [])];
  for (const idle of lines?.idle ?? [])
    if (!strata.some((one) => strataOverlap(one, idle))) strata.push(idle);
  return strata;
}

/** Months counted from the year 0, so that a run can cross New Year. */
function serialMonths(years: Iterable<[number, Months]>): number[] {
  return [...years]
    .flatMap(([year, months]) => listMonths(months).map((month) => year * 12 + month - 1))
    .sort((a, b) => a - b);
}

const serialText = (serial: number): string =>
  monthText(Math.floor(serial / 12), (serial % 12) + 1);

/** A month without lines may have had no sales, or not be reported yet. Only the user knows. */
function findDoubt(all: Sender[], stored: readonly Delivery[]): Finding | null {
  // Lines that are not allocated to a province come and go.
  const senders = all.filter(
    ({ source, provinceId }) =>
      provinceId !== null ||
      !all.some((other) => other.source === source && other.provinceId !== null),
  );
  if (
    senders.every(({ years }) => [...years.values()].every(({ listed }) => listed === WHOLE_YEAR))
  )
    return null;

  const listedBy = ({ years }: Sender): number[] =>
    serialMonths(Array.from(years, ([year, { listed }]) => [year, listed]));
  const storedBy = ({ source, provinceId }: Sender): number[] =>
    serialMonths(
      stored
        .filter((one) => one.source === source && one.provinceId === provinceId)
        .map((one) => [one.year, one.months]),
    );
  const fresh = senders.flatMap((sender) => {
    const known = storedBy(sender);
    return listedBy(sender).filter((month) => !known.includes(month));
  });
  if (fresh.length === 0) return null;
  const first = fresh.reduce((a, b) => Math.min(a, b));
  const last = fresh.reduce((a, b) => Math.max(a, b));

  for (const sender of senders) {
    const held = new Set([...listedBy(sender), ...storedBy(sender)]);
    const run = Array.from({ length: last - first + 1 }, (_, index) => first + index);
    const silent = run.filter((month) => !held.has(month));
    if (silent.length === 0) continue;
    const listed = serialMonths(
      senders.flatMap(({ years }) =>
        Array.from(years, ([year, one]): [number, Months] => [year, one.listed]),
      ),
    );
    const range = [listed[0] ?? first, listed.at(-1) ?? last].map(serialText).join('/');
    const months = silent.slice(0, 12).map(serialText).join(', ');
    const variant = senders.length > 1 ? 'months_differ' : 'months';
    return {
      ...createFinding('answer_needed', { column: 'PERIOD' }, { months, range }, variant),
      field: 'months',
      choices: [range, 'as_listed'],
    };
  }
  return null;
}

/** A line without a period takes the stated months. Any other must lie within them. */
function narrowTo(
  range: string,
  stated: Map<number, Months>,
  { rows, skipped }: FileSales,
): FileSales & { findings: Finding[] } {
  const report = createRowFindings();
  function narrow<Line extends Placement>(line: Line): Line | null {
    const months = stated.get(line.year) ?? 0;
    if (line.months === WHOLE_YEAR && months !== 0)
      return months === WHOLE_YEAR ? line : { ...line, months };
    return line.months & ~months ? null : line;
  }
  return {
    rows: rows.flatMap((row) => {
      const narrowed = narrow(row);
      if (!narrowed && row.levels.length > 0) {
        report.add(
          row,
          'period_invalid',
          'PERIOD',
          { period: periodText(row.year, row.months), range },
          'outside',
        );
      }
      return narrowed ?? [];
    }),
    skipped: skipped.flatMap((sale) => narrow(sale) ?? []),
    findings: report.findings,
  };
}

/** What a file states about its months. They are never guessed. */
export function stateMonths(
  file: FileSales,
  { months: answer, year: onlyYear, stored = [] }: MonthOptions,
): FileSales & { deliveries: Delivery[]; findings: Finding[] } {
  const stated = answer && answer !== 'as_listed' ? monthsOfRange(answer) : null;
  const sales = answer && stated ? narrowTo(answer, stated, file) : { ...file, findings: [] };
  const senders = findSenders(sales);
  const doubt = answer ? null : findDoubt(senders, stored);

  const deliveries = senders.flatMap((sender) => {
    const { source, provinceId } = sender;
    const years =
      stated ?? Array.from(sender.years, ([year, { listed }]) => [year, listed] as const);
    return [...years]
      .filter(([year]) => year === (onlyYear ?? year))
      .flatMap(([year, months]) =>
        strataOf(sender, year).map((stratum) => ({ source, year, months, provinceId, ...stratum })),
      );
  });
  return { ...sales, deliveries, findings: doubt ? [doubt] : sales.findings };
}
