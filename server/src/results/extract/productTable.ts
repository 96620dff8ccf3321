import { setImmediate as breathe } from 'node:timers/promises';
import { dddOfRecord, didOf, levelsHeld } from '@amc-portal/amc-core';
import type { TermsOf } from '@amc-portal/amc-core';
import { readBasis, readRows, readTerms, writeBasis } from '../../consumption';
import type { CalculatedRow } from '../../consumption';
import type { CsvCell, Services } from '../../platform';
import { selectProvinces } from '../../reference';
import type { VisibleSubmission } from '../charts/visibleSubmissions';
import { countProducts } from './countExtract';
import { assertUnchanged, isCodeInScope } from './extractedYears';
import { PRODUCT_COLUMNS } from './productColumns';
import type { ProductLine } from './productColumns';

const ROWS_PER_BATCH = 1000;
const CELLS = Object.values(PRODUCT_COLUMNS);

export const PRODUCT_HEADER = Object.keys(PRODUCT_COLUMNS);

type Figures = Pick<ProductLine, 'ddd' | 'did' | 'counting'>;

/** Each level goes on the terms that the dashboard has for it. */
function figuresOf({ row, result }: CalculatedRow, termsOf: TermsOf): Figures {
  const { source, year, sector, provinceId } = row;
  const { atc5, amClass } = result;
  const held = levelsHeld(row).map((level) => ({
    level,
    terms: termsOf({ source, year, sector, level, provinceId, atc5, amClass }),
  }));
  const counted = held.filter(({ terms }) => terms.counting === 'counted');
  const isPartly = counted.length > 0 && counted.length < held.length;
  const counting = isPartly ? 'partly' : (held[0]?.terms.counting ?? 'counted');
  if (result.leftOut || counted.length === 0) return { ddd: null, did: null, counting };
  if (row.levels.length === 0) return { ddd: 0, did: 0, counting };

  let ddd = 0;
  let did: number | null = 0;
  for (const { level, terms } of counted) {
    const levelDdd = dddOfRecord(row, result, level) ?? 0;
    const levelDid = didOf(levelDdd, terms);
    ddd += levelDdd;
    did = did === null || levelDid === null ? null : did + levelDid;
  }
  return { ddd, did, counting };
}

export async function* productBatches(
  { database: { read: db }, referenceOf }: Services,
  submissions: readonly VisibleSubmission[],
  scope: string,
): AsyncGenerator<CsvCell[][]> {
  for (const submission of submissions) {
    const reference = await referenceOf(submission.edition_id);
    const termsOf = await readTerms(db, submission);
    const provinces = await selectProvinces(db).where('country', '=', submission.country).execute();
    const names = new Map<number | null, string>(provinces.map(({ id, name }) => [id, name]));

    const lines = await countProducts(db, submission, scope);
    const basis = writeBasis(await readBasis(db, submission), provinces, lines);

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
          basis: basis.shift(),
          ...figuresOf({ row, result }, termsOf),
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
