import { can, createCaches, readDataVersion } from '../../platform';
import type { Actor, Queries } from '../../platform';
import type { Choice } from './visibleSubmissions';

type ReadByCountry<Row> = (db: Queries, actor: Actor, year?: number) => Promise<Row[]>;

/**
 * For a query on `selectVisible` that gives a row for each country. All who hold the same two
 * permissions see the same of other countries, so they share those rows until anything is committed.
 */
export function createReadByCountry<Row extends { country: string }>(
  read: (db: Queries, actor: Actor, choice: Choice) => Promise<Row[]>,
): ReadByCountry<Row> {
  const cacheOf = createCaches<Row[]>(2);
  return async (db, actor, year) => {
    const [seesAll, mayCompare] = [
      can(actor, 'all_countries'),
      can(actor, 'view_countrycomparison'),
    ];
    const key = JSON.stringify([await readDataVersion(db), seesAll, mayCompare, year]);
    const shared = await cacheOf(db).forceFetch(key, {
      context: () => read(db, { ...actor, country: null }, { year }),
    });
    const { country } = actor;
    if (seesAll || !country) return [...shared];
    const own = await read(db, actor, { country, year });
    return [...shared.filter((row) => row.country !== country), ...own];
  };
}
