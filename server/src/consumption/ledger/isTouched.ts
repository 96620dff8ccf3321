import { isDeepStrictEqual } from 'node:util';
import { calculateRow } from '@amc-portal/amc-core';
import type { Reference, SaleRow } from '@amc-portal/amc-core';
import type { Queries } from '../../platform';

const NO_AMOUNTS = { T: null, C: null, H: null };

/** One row of unit size for each set of the fields that the reference tables have a say in. */
async function readProbes(db: Queries, submissionId: number): Promise<SaleRow[]> {
  const kinds = await db
    .selectFrom('source_rows')
    .leftJoin('product_versions', 'product_versions.id', 'source_rows.version_id')
    .select([
      'kind',
      'source_rows.atc5',
      'source_rows.route',
      'source_rows.salt',
      'source_rows.combination',
      'strength_unit',
      'atc_version',
    ])
    .distinct()
    .where('submission_id', '=', submissionId)
    .where('is_replaced', '=', 0)
    .execute();
  return kinds.map(({ strength_unit, atc_version, ...substance }) => ({
    ...substance,
    ...{ sheet: null, rowNumber: null, year: 0, sector: 'GLO', provinceId: null, levels: [] },
    ...{ productId: '', label: '', details: null, packages: NO_AMOUNTS, reportedDdd: NO_AMOUNTS },
    ...{ packsize: 1, strength: 1, concentrationVolume: null, volume: null },
    ...{ source: '', months: 0, lineMark: null, quantity: null },
    strengthUnit: strength_unit ?? '',
    atcVersion: atc_version ?? 0,
  }));
}

/** Whether any row of a submission comes out differently, found without reading every row. */
export async function isTouched(
  db: Queries,
  submissionId: number,
  before: Reference,
  after: Reference,
): Promise<boolean> {
  return (await readProbes(db, submissionId)).some(
    (probe) => !isDeepStrictEqual(calculateRow(probe, before), calculateRow(probe, after)),
  );
}
