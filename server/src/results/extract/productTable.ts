import { setImmediate as breathe } from 'node:timers/promises';
import { dddOfRecord, didOf, LEVELS } from '@amc-portal/amc-core';
import type { CoveredLine } from '@amc-portal/amc-core';
import { readRows, readSummary } from '../../consumption';
import type { CalculatedRow } from '../../consumption';
import type { CsvCell, Services } from '../../platform';
import { selectProvinces } from '../../reference';
import type { VisibleSubmission } from '../charts/visibleSubmissions';
import { assertUnchanged, isCodeInScope } from './extractedYears';
import { PRODUCT_COLUMNS } from './productColumns';
import type { ProductLine } from './productColumns';

const ROWS_PER_BATCH = 1000;
const CELLS = Object.values(PRODUCT_COLUMNS);

export const PRODUCT_HEADER = Object.keys(PRODUCT_COLUMNS);

type Figures = Pick<ProductLine, 'ddd' | 'did'>;

/** Each level goes over the denominator that the dashboard uses for it. */
function figuresOver(lines: readonly CoveredLine[]): (calculated: CalculatedRow) => Figures {
  const populations = new Map(
    lines.map((line) => [line.atc5 + line.sector + line.level, line.population]),
  );
  return ({ row, result }) => {
    if (result.leftOut) return { ddd: null, did: null };
    if (row.levels.length === 0) {
      const none = LEVELS.some((level) => row.packages[level] === 0) ? 0 : null;
      return { ddd: none, did: none };
    }
    let ddd = 0;
    let did: number | null = 0;
    for (const level of row.levels) {
      const levelDdd = dddOfRecord(row, result, level) ?? 0;
      const levelDid = didOf(levelDdd, populations.get(result.atc5 + row.sector + level) ?? null);
      ddd += levelDdd;
      did = did === null || levelDid === null ? null : did + levelDid;
    }
    return { ddd, did };
  };
}

export async function* productBatches(
  { database: { read: db }, referenceOf }: Services,
  submissions: readonly VisibleSubmission[],
  scope: string,
): AsyncGenerator<CsvCell[][]> {
  for (const submission of submissions) {
    const reference = await referenceOf(submission.edition_id);
    const figuresOf = figuresOver(await readSummary(db, submission.id));
    const provinces = await selectProvinces(db).where('country', '=', submission.country).execute();
    const names = new Map<number | null, string>(provinces.map(({ id, name }) => [id, name]));

    let batch: CsvCell[][] = [];
    let rowsRead = 0;
    for await (const { row, result, uploadId } of readRows(db, submission)) {
      if (row.kind === 'product' && isCodeInScope(result, scope)) {
        const line: ProductLine = {
          submission,
          row,
          result,
          isEntry: uploadId === null,
          province: names.get(row.provinceId),
          substance: reference.atcName(result.atc5),
          ...figuresOf({ row, result }),
        };
        batch.push(CELLS.map((cellOf) => cellOf(line)));
      }
      if (++rowsRead % ROWS_PER_BATCH > 0) continue;
      yield batch;
      batch = [];
      // SQLite answers at once, so without this no other request would get a turn.
      await breathe();
    }
    await assertUnchanged(db, submission);
    yield batch;
  }
}
