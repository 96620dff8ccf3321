import type { Migration, MigrationDatabase } from './migration';

// It has its own copy of each rule that it needs, so that it does the same in every release.

type Fields = Record<string, unknown>;
type Details = Record<string, string>;

interface OldRow extends Fields {
  id: number;
  upload_id: number | null;
  kind: string;
  sector: string;
  province_id: number | null;
  levels: string;
  label: string | null;
  details_json: string | null;
}

interface NewDelivery {
  record: Fields & { id: number };
  /** The months in which its source and province have lines in its file. */
  listed: { months: number };
  levels: Map<string, { live: number; takenBy: Map<number, number> }>;
}

const ROWS_PER_READ = 5000;
const LEVELS = { T: 'total', C: 'community', H: 'hospital' };
const WHOLE_YEAR = 0xfff;
const FACTS = [
  'atc5',
  'route',
  'salt',
  'combination',
  'packsize',
  'strength',
  'strength_unit',
  'concentration_volume',
  'volume',
];
const MOVED = {
  delivery_id: 'integer',
  version_id: 'integer',
  months: 'integer',
  details_json: 'text',
  quantity_unit: 'text',
  total_quantity: 'double precision',
  community_quantity: 'double precision',
  hospital_quantity: 'double precision',
};

const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

const LEGAL_ENDINGS = new Set(
  `LTD LIMITED LTDA LIMITADA LDA LTEE PVT PTY PTE PVTLTD PRIVATELIMITED PLC LLC LLP INC INCORPORATED
  CORP CORPORATION CO COMPANY CIE CIA ANDCO ETCIE YCIA SA SAS SASU SARL SARLU SUARL EURL SNC SPRL SRL
  SPA SL SLU SAC SAE SAL SAU DECV SDERL EIRL GMBH AG KG BV NV AS APS AB OY SDNBHD BHD TBK JSC OOO DOO
  WLL FZE FZCO ش.م.م ذ.م.م ش.ذ.م.م ش.م.ع ش.م.ل المحدودة`
    .split(/\s+/)
    .map(plain),
);

function sourceKey(words: string[]): string {
  for (let length = 4; length > 0; length--) {
    if (words.length > length && LEGAL_ENDINGS.has(words.slice(-length).join('')))
      return sourceKey(words.slice(0, -length));
  }
  return words.join('');
}

function monthsOf(period: string | undefined): number {
  if (period === undefined || period.length === 4) return WHOLE_YEAR;
  if (period[5] === 'Q') return 0b111 << (3 * (Number(period[6]) - 1));
  return (1 << Number(period.slice(-2))) - (1 << (Number(period.slice(5, 7)) - 1));
}

function cached<Key, Value>(map: Map<Key, Value>, key: Key, create: () => Value): Value {
  if (!map.has(key)) map.set(key, create());
  return map.get(key) as Value;
}

async function insert(db: MigrationDatabase, table: string, records: Fields[]): Promise<void> {
  for (let from = 0; from < records.length; from += 500) {
    await db
      .insertInto(table)
      .values(records.slice(from, from + 500))
      .execute();
  }
}

/** The new tables' records, numbered here so that rows can point at them before they are written. */
class Records {
  private waiting = { sources: [], products: [], product_versions: [] } as Record<string, Fields[]>;
  private readonly sources = new Map<string, number>();
  private readonly versions = new Map<string, { id: number; label: string; details: Details }>();
  private versionCount = 0;
  private lastProductId = 0;

  sourceId(country: string, name: string): number {
    const key = sourceKey(
      name
        .split(/[\s,.()/&]+/)
        .map(plain)
        .filter(Boolean),
    );
    return cached(this.sources, `${country}|${key}`, () => {
      const id = this.sources.size + 1;
      this.waiting.sources?.push({
        id,
        country,
        name: key && name.replace(/[\s\p{Cc}]+/gu, ' ').trim(),
      });
      return id;
    });
  }

  /** Rows share the registry's product where they describe it alike. Any other becomes one of its own. */
  version(
    country: string,
    fields: Fields,
    details: Details,
    registered?: Fields & { id: number },
  ): { id: number; label: string; details: Details } {
    const label = String(fields.label);
    const spelling = label
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .replace(/\s+/g, ' ')
      .toLowerCase();
    const facts = Object.fromEntries(FACTS.map((name) => [name, fields[name] ?? null]));
    return cached(
      this.versions,
      JSON.stringify([country, fields.product_id, spelling, facts]),
      () => {
        const product = registered ?? { id: this.lastProductId + 1, origin: 'data', version: 1 };
        this.lastProductId = Math.max(this.lastProductId, product.id);
        const id = ++this.versionCount;
        const own = Object.fromEntries(
          Object.entries(details).filter(([name]) => !name.startsWith('ORIGINAL_')),
        );
        const details_json = Object.keys(own).length > 0 ? JSON.stringify(own) : null;
        this.waiting.products?.push({ ...product, country });
        this.waiting.product_versions?.push({
          id,
          registry_id: product.id,
          is_current: 1,
          product_id: fields.product_id,
          label,
          ...facts,
          details_json,
        });
        return { id, label, details: own };
      },
    );
  }

  async write(db: MigrationDatabase): Promise<void> {
    for (const [table, records] of Object.entries(this.waiting))
      await insert(db, table, records.splice(0));
  }
}

async function readRegistry(db: MigrationDatabase, records: Records): Promise<void> {
  for (const stored of await db
    .selectFrom('registry_products')
    .selectAll()
    .orderBy('id')
    .execute()) {
    const product = JSON.parse(String(stored.product_json)) as Fields;
    const fields = {
      ...product,
      product_id: product.productId,
      strength_unit: product.strengthUnit,
      concentration_volume: product.concentrationVolume,
    };
    const registered = { id: Number(stored.id), origin: 'registry', version: stored.version };
    records.version(String(stored.country), fields, (product.details ?? {}) as Details, registered);
  }
}

/** Single units that a file counted, or that a fix found it to have counted. */
function quantityColumns(row: OldRow, details: Details, text = '', unit = ''): Fields {
  const amounts = Object.entries(LEVELS).map(([level, name]): [string, number | null] => {
    const written =
      unit === 'units'
        ? (new RegExp(`${level} ([^,]+)`).exec(text)?.[1] ?? text)
        : details[`ORIGINAL_${name.toUpperCase()}_PACKAGES`];
    const packages = row[`${name}_packages`] as number | null;
    return [`${name}_quantity`, packages && written ? Number(written) : packages];
  });
  const isUnits =
    unit === 'units' || Object.keys(details).some((name) => /^ORIGINAL_\w+_PACKAGES$/.test(name));
  return {
    quantity_unit: isUnits ? 'units' : null,
    ...Object.fromEntries(amounts.map(([name, amount]) => [name, isUnits ? amount : null])),
  };
}

async function* readRows(
  db: MigrationDatabase,
  submissionId: unknown,
): AsyncGenerator<{ rows: OldRow[]; taken: Map<number, Fields[]> }> {
  for (let lastId = 0; ;) {
    const own = db
      .selectFrom('source_rows')
      .where('submission_id', '=', submissionId)
      .where('id', '>', lastId);
    const rows = (await own.selectAll().orderBy('id').limit(ROWS_PER_READ).execute()) as OldRow[];
    const last = rows.at(-1);
    if (!last) return;
    const replaced = db
      .selectFrom('replaced_rows')
      .selectAll()
      .where(
        'row_id',
        'in',
        rows.map(({ id }) => id),
      );
    const taken = new Map<number, Fields[]>();
    for (const one of await replaced.execute())
      cached(taken, Number(one.row_id), (): Fields[] => []).push(one);
    yield { rows, taken };
    lastId = last.id;
  }
}

/** A file has reported the months in which it has lines, less those that a later file took over. */
async function writeDeliveries(db: MigrationDatabase, deliveries: NewDelivery[]): Promise<void> {
  const replaced: Fields[] = [];
  const records = deliveries.map(({ record, listed, levels }) => {
    const months = Object.entries(LEVELS).map(([level, name]): [string, number] => {
      const held = levels.get(level);
      let left = held ? listed.months : 0;
      const takers = [...(held?.takenBy ?? [])].sort(([a], [b]) => a - b);
      for (const [index, [upload_id, taken]] of takers.entries()) {
        const live = held?.live ?? 0;
        const lost =
          left & (live === 0 && index === takers.length - 1 ? WHOLE_YEAR : taken & ~live);
        if (lost) replaced.push({ upload_id, delivery_id: record.id, level, months: lost });
        left &= ~lost;
      }
      return [`${name}_months`, left];
    });
    return {
      ...record,
      levels: Object.keys(LEVELS)
        .filter((level) => levels.has(level))
        .join(''),
      ...Object.fromEntries(months),
    };
  });
  await insert(db, 'deliveries', records);
  await insert(db, 'replaced_months', replaced);
}

/** Gives the number of deliveries that it made. */
async function moveYear(
  db: MigrationDatabase,
  submission: Fields,
  records: Records,
  firstId: number,
): Promise<number> {
  const country = String(submission.country);
  const deliveries = new Map<string, NewDelivery>();
  const senders = new Map<string, NewDelivery['listed']>();

  for await (const { rows, taken } of readRows(db, submission.id)) {
    const moved = rows.map((row) => {
      const {
        PERIOD,
        SOURCE = '',
        QUANTITY,
        QUANTITY_UNIT,
        ...details
      } = JSON.parse(row.details_json ?? '{}') as Details;
      const { upload_id, sector, province_id } = row;
      const months = monthsOf(PERIOD);
      const source_id = records.sourceId(country, SOURCE);
      const sender = [upload_id ?? `entry ${row.id}`, source_id, province_id].join();
      const delivery = cached(deliveries, `${sender},${sector}`, (): NewDelivery => ({
        record: {
          id: firstId + deliveries.size,
          submission_id: submission.id,
          source_id,
          upload_id,
          sector,
          province_id,
        },
        listed: cached(senders, sender, () => ({ months: 0 })),
        levels: new Map(),
      }));
      delivery.listed.months |= months;
      const at = (level: string): { live: number; takenBy: Map<number, number> } =>
        cached(delivery.levels, level, () => ({ live: 0, takenBy: new Map<number, number>() }));
      for (const level of row.levels) at(level).live |= months;
      for (const one of taken.get(row.id) ?? []) {
        for (const level of String(one.levels)) {
          const { takenBy } = at(level);
          takenBy.set(Number(one.upload_id), (takenBy.get(Number(one.upload_id)) ?? 0) | months);
        }
      }

      const version = row.kind === 'product' ? records.version(country, row, details) : null;
      const own = Object.entries(details).filter(
        ([name, value]) => version?.details[name] !== value,
      );
      if (version && version.label !== row.label) own.push(['LABEL', String(row.label)]);
      return {
        id: row.id,
        delivery_id: delivery.record.id,
        version_id: version?.id ?? null,
        months,
        details_json: own.length > 0 ? JSON.stringify(Object.fromEntries(own)) : null,
        ...quantityColumns(row, details, QUANTITY, QUANTITY_UNIT),
      };
    });
    await insert(db, 'moved_rows', moved);
  }
  await records.write(db);
  await writeDeliveries(db, [...deliveries.values()]);
  return deliveries.size;
}

/** A mapping is a layout. One that named a source asks for it from now on. */
async function takeSourcesFromMappings(db: MigrationDatabase): Promise<void> {
  for (const { id, mapping_json } of await db.selectFrom('saved_mappings').selectAll().execute()) {
    const kept = JSON.parse(String(mapping_json)) as { mapping: { constants: Fields } };
    const { SOURCE, ...constants } = kept.mapping.constants;
    if (SOURCE === undefined) continue;
    const changed = JSON.stringify({
      ...kept,
      mapping: { ...kept.mapping, constants },
      needsSource: true,
    });
    await db
      .updateTable('saved_mappings')
      .set({ mapping_json: changed })
      .where('id', '=', id)
      .execute();
  }
}

export const rowsIntoDeliveries: Migration = async ({ run, db, isPostgres }) => {
  const moved = Object.entries(MOVED);
  await run(
    `create table moved_rows (id integer primary key, ${moved.map((column) => column.join(' ')).join(', ')})`,
  );

  const records = new Records();
  await readRegistry(db, records);
  await records.write(db);
  let nextDeliveryId = 1;
  for (const submission of await db.selectFrom('submissions').selectAll().orderBy('id').execute()) {
    nextDeliveryId += await moveYear(db, submission, records, nextDeliveryId);
  }
  await takeSourcesFromMappings(db);

  await run(
    `update source_rows set ${moved.map(([name]) => `${name} = moved_rows.${name}`).join(', ')}
      from moved_rows where moved_rows.id = source_rows.id`,
    'drop table moved_rows',
    'drop table registry_products',
    ...[
      'product_id',
      'label',
      'packsize',
      'strength',
      'strength_unit',
      'concentration_volume',
      'volume',
    ].map((column) => `alter table source_rows drop column ${column}`),
    'create index source_rows_delivery on source_rows (delivery_id, current_atc5)',
    'create index source_rows_version on source_rows (version_id)',
    'create index source_rows_next_version on source_rows (next_version_id) where next_version_id is not null',
    "update entries set label = '', atc5 = '', fields_json = '{}' where row_id is not null",
  );
  for (const table of isPostgres ? ['sources', 'deliveries', 'products', 'product_versions'] : []) {
    await run(`select setval(pg_get_serial_sequence('${table}', 'id'), max(id)) from ${table}`);
  }
};
