import { searchPattern } from '@amc-portal/shared-sdk/contract';
import type {
  CellValue,
  ListQuery,
  TableFilters,
  TableRecord,
} from '@amc-portal/shared-sdk/contract';
import { ApiError, codeNames, figuresOf, readCountryNames } from '../../platform';
import type { Actor, Page, Queries } from '../../platform';
import { fieldsOf } from './difference';
import type { TableStore } from './tableStore';

// These tables hold thousands of lines at most, so they are searched and ordered in memory.

const collator = new Intl.Collator('en');

function compare(a: CellValue = null, b: CellValue = null): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  return collator.compare(String(a ?? ''), String(b ?? ''));
}

export function orderBy(records: TableRecord[], fields: readonly string[]): TableRecord[] {
  return records.toSorted((a, b) =>
    fields.reduce((order, field) => order || compare(a[field], b[field]), 0),
  );
}

export async function findRecords(
  db: Queries,
  actor: Actor,
  store: TableStore,
  filters: TableFilters,
): Promise<TableRecord[]> {
  const records = await store.readRecords(db, actor, filters);
  const words = filters.search?.split(/\s+/) ?? [];
  const patterns = words.map((word) => new RegExp(searchPattern(word)));
  const figures = new Set<unknown>(figuresOf(filters.search ?? ''));
  const countries = await readCountryNames(db, actor.language);
  const choices = codeNames('table_choice', actor.language);
  const nameOf = (field: string, value: unknown): string | undefined =>
    field === 'country' ? countries.get(String(value)) : choices.get(`${field}_${String(value)}`);
  return records.filter((record) => {
    const { id: _id, version: _version, ...shown } = record;
    if (Object.values(shown).some((value) => figures.has(value))) return true;
    const text = Object.entries(shown)
      .filter(([, value]) => typeof value !== 'boolean')
      .flatMap(([field, value]) => [value, nameOf(field, value)])
      .join('\n')
      .normalize('NFKD');
    return patterns.every((pattern) => pattern.test(text));
  });
}

export async function listRecords(
  db: Queries,
  actor: Actor,
  store: TableStore,
  query: ListQuery & TableFilters,
): Promise<Page<TableRecord>> {
  const { ordering, page, page_size } = query;
  let records = await findRecords(db, actor, store, query);
  if (ordering) {
    const field = ordering.replace(/^-/, '');
    const fields = [...new Set([...fieldsOf(store), ...Object.keys(records[0] ?? {})])];
    if (records.length > 0 && !fields.includes(field)) {
      throw new ApiError(
        400,
        'ordering_unknown',
        { fields: fields.join(', ') },
        { field: 'ordering' },
      );
    }
    records = orderBy(records, [field]);
    if (ordering.startsWith('-')) records.reverse();
  }
  return {
    count: records.length,
    results: records.slice((page - 1) * page_size, page * page_size),
  };
}
