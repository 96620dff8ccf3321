import type { PackedRows, RowBlock } from '@amc-portal/amc-core';
import { inBatches } from '../../../platform';
import type { Queries } from '../../../platform';
import { readDeliveryRecords } from '../deliveries';
import { filled } from '../rowColumns';
import { createRowReader } from '../rows';
import type { StoredRow } from '../rows';
import type { Submission } from '../submissions';
import { createColumnReader } from './numberColumns';
import { packDelivery } from './packDelivery';
import type { Layout } from './packDelivery';

export interface StoredBlock extends RowBlock {
  deliveryId: number;
  /** Null for a typed entry. */
  uploadId: number | null;
}

export interface StoredRows extends PackedRows<StoredBlock> {
  articles: readonly StoredRow[];
}

type Year = Pick<Submission, 'id' | 'year'>;

/** Gives each article of a year its place, in the order in which they are met. */
class ArticleNumbering {
  /** One row of each. */
  readonly sampleIds: number[] = [];
  private readonly places = new Map<number | string, number>();

  placesOf(keys: Float64Array, ids: Float64Array, names: readonly string[]): Int32Array {
    const places = new Int32Array(keys);
    for (let at = 0; at < places.length; at++) {
      const number = places[at] ?? 0;
      const key = number < 0 ? filled(names[~number]) : number;
      let place = this.places.get(key);
      if (place === undefined) {
        place = this.sampleIds.push(ids[at] ?? 0) - 1;
        this.places.set(key, place);
      }
      places[at] = place;
    }
    return places;
  }
}

async function readByIds(db: Queries, submission: Year, ids: number[]): Promise<StoredRow[]> {
  const toRows = await createRowReader(db, submission);
  const rows = new Map<number, StoredRow>();
  for (const batch of inBatches(ids)) {
    const records = db.selectFrom('source_rows').selectAll().where('id', 'in', batch);
    for (const one of await toRows(await records.execute())) rows.set(one.id, one);
  }
  return ids.map((id) => filled(rows.get(id)));
}

/**
 * A year's current rows, of all sources. It reads one row of each article, since all the rows of a
 * year are under one edition. Read it in a snapshot, or under the country's lock.
 * A block is left out if all its rows are `gone`.
 */
export async function readPackedRows(
  db: Queries,
  submission: Year,
  gone?: ReadonlySet<number>,
): Promise<StoredRows> {
  const stored = await db
    .selectFrom('packed_deliveries')
    .innerJoin('deliveries', 'deliveries.id', 'packed_deliveries.delivery_id')
    .selectAll('packed_deliveries')
    .where('submission_id', '=', submission.id)
    .execute();
  const packs = new Map(stored.map((one) => [one.delivery_id, one]));
  const numbering = new ArticleNumbering();
  const blocks: StoredBlock[] = [];

  for (const delivery of await readDeliveryRecords(db, submission.id)) {
    const pack = packs.get(delivery.id) ?? (await packDelivery(db, delivery.id));
    const layout = JSON.parse(pack.layout_json) as Layout;
    const read = createColumnReader(pack.numbers);
    for (const block of layout.blocks) {
      const ids = read(block.ids);
      if (gone && ids.every((id) => gone.has(id))) continue;
      blocks.push({
        deliveryId: delivery.id,
        uploadId: delivery.upload_id,
        source: delivery.source,
        year: submission.year,
        months: block.months,
        sector: delivery.sector,
        provinceId: delivery.province_id,
        sheet: block.sheet,
        hasQuantity: block.hasQuantity,
        hasPackages: block.hasPackages,
        ids,
        rowNumbers: read(block.rowNumbers),
        articles: numbering.placesOf(read(block.articles), ids, layout.names),
        levels: block.levels.map(({ level, ddd, ...columns }) => {
          const packages = read(columns.packages);
          return { level, packages, units: ddd ? read(ddd) : packages };
        }),
      });
    }
  }
  return { articles: await readByIds(db, submission, numbering.sampleIds), blocks };
}
