import { getOrCreate, valueAt } from '@amc-portal/amc-core';
import type { Level, RowBlock } from '@amc-portal/amc-core';
import { sql } from 'kysely';
import type { Queries, Schema } from '../../../platform';
import { levelsIn } from '../rowColumns';
import { ColumnWriter } from './numberColumns';
import type { ColumnPlace } from './numberColumns';

const ROWS_PER_READ = 10_000;

interface Block<Column> extends Pick<RowBlock, 'months' | 'sheet' | 'hasQuantity' | 'hasPackages'> {
  ids: Column;
  rowNumbers: Column;
  /** A version's id, or the complement (`~`) of a place in `names`. */
  articles: Column;
  /** Only substances have `ddd`. */
  levels: { level: Level; packages: Column; ddd?: Column }[];
}

export interface Layout {
  /** Of the articles that no version describes: substances, and labels that a file spelt otherwise. */
  names: string[];
  blocks: Block<ColumnPlace>[];
}

interface SlimRow extends Record<Level, number | null> {
  id: number;
  months: number;
  levels: string;
  sheet: string | null;
  sheet_row: number | null;
  version_id: number | null;
  quantity_unit: string | null;
  /** A substance's codes, or a product's details if they hold a label. */
  name: string | null;
  dddT?: number | null;
  dddC?: number | null;
  dddH?: number | null;
}

const NAME = sql<string | null>`case
  when kind = 'substance' then atc5 || '|' || route || '|' || coalesce(salt, '') || '|'
    || coalesce(combination, '') || '|' || cast(atc_version as text)
  when details_json like '%"LABEL"%' then details_json end`;

/** In the order of their ids, and with as few columns as will do, since each import pays for this. */
async function* readSlimRows(db: Queries, deliveryId: number): AsyncGenerator<SlimRow[]> {
  const own = db.selectFrom('source_rows').where('delivery_id', '=', deliveryId);
  const { count, products, first, last } = await own
    .select(({ fn }) => [
      sql<number>`cast(count(*) as integer)`.as('count'),
      sql<number>`cast(count(version_id) as integer)`.as('products'),
      fn.min<number>('id').as('first'),
      fn.max<number>('id').as('last'),
    ])
    .executeTakeFirstOrThrow();
  if (count === 0) return;
  const rows = own
    .select(['id', 'months', 'levels', 'sheet', 'sheet_row', 'version_id', 'quantity_unit'])
    .select(['total_packages as T', 'community_packages as C', 'hospital_packages as H'])
    .select(NAME.as('name'))
    .$if(products < count, (all) =>
      all.select(['total_ddd as dddT', 'community_ddd as dddC', 'hospital_ddd as dddH']),
    )
    .where('is_replaced', '=', 0);
  const step = Math.ceil((last - first + 1) / Math.ceil(count / ROWS_PER_READ));
  for (let from = first; from <= last; from += step) {
    const to = Math.min(from + step - 1, last);
    const batch = await rows.where('id', '>=', from).where('id', '<=', to).execute();
    yield batch.sort((a, b) => a.id - b.id);
  }
}

function nameOf({ name, version_id }: SlimRow): string | null {
  if (name === null || version_id === null) return name;
  const { LABEL } = JSON.parse(name) as { LABEL?: string };
  return LABEL === undefined ? null : `${version_id}\n${LABEL}`;
}

const hasPackages = ({ T, C, H }: SlimRow): boolean => Boolean(T) || Boolean(C) || Boolean(H);

function emptyBlock(row: SlimRow): Block<number[]> {
  return {
    ...{ months: row.months, sheet: row.sheet, ids: [], rowNumbers: [], articles: [] },
    hasQuantity: row.quantity_unit !== null,
    hasPackages: hasPackages(row),
    levels: levelsIn(row.levels).map((level) => ({
      level,
      packages: [],
      ddd: row.version_id === null ? [] : undefined,
    })),
  };
}

/** A delivery's current rows, as columns. */
export async function packDelivery(
  db: Queries,
  deliveryId: number,
): Promise<Schema['packed_deliveries']> {
  const names = new Map<string, number>();
  const shapes = new Map<number, Block<number[]>[]>();
  for await (const batch of readSlimRows(db, deliveryId)) {
    for (const row of batch) {
      const { levels } = row;
      // A number, since building a text for each row is slow.
      let shape = row.months;
      shape = shape * 2 + Number(levels.includes('T'));
      shape = shape * 2 + Number(levels.includes('C'));
      shape = shape * 2 + Number(levels.includes('H'));
      shape = shape * 2 + Number(row.version_id === null);
      shape = shape * 2 + Number(row.quantity_unit === null);
      shape = shape * 2 + Number(hasPackages(row));
      const alike = getOrCreate(shapes, shape, (): Block<number[]>[] => []);
      let block = alike.find(({ sheet }) => sheet === row.sheet);
      if (!block) alike.push((block = emptyBlock(row)));

      const name = nameOf(row);
      block.ids.push(row.id);
      block.rowNumbers.push(row.sheet_row ?? 0);
      block.articles.push(
        name === null ? (row.version_id ?? 0) : ~getOrCreate(names, name, () => names.size),
      );
      for (const { level, packages, ddd } of block.levels) {
        packages.push(valueAt(row, level) ?? 0);
        ddd?.push(row[`ddd${level}`] ?? 0);
      }
    }
  }

  const columns = new ColumnWriter();
  const layout: Layout = {
    names: [...names.keys()],
    blocks: [...shapes.values()].flat().map((block) => ({
      ...block,
      ids: columns.add(block.ids),
      rowNumbers: columns.add(block.rowNumbers),
      articles: columns.add(block.articles),
      levels: block.levels.map(({ level, packages, ddd }) => ({
        level,
        packages: columns.add(packages),
        ddd: ddd && columns.add(ddd),
      })),
    })),
  };
  return { delivery_id: deliveryId, layout_json: JSON.stringify(layout), numbers: columns.bytes() };
}
