import type { Compilable, CompiledQuery } from 'kysely';
import type { Queries } from './database';

class Slot {
  constructor(readonly index: number) {}
}

/**
 * For a query that every request makes, and that takes longer to build than to run. `build` gets
 * stand-ins, so it may only pass its values on to the query.
 */
export function compileOnce<Values extends (string | number)[], Row>(
  build: (db: Queries, ...values: Values) => Compilable<Row>,
): (db: Queries, ...values: Values) => Promise<Row[]> {
  const known = new WeakMap<Queries, CompiledQuery<Row>>();
  return async (db, ...values) => {
    const slots = (): Values => values.map((_, index) => new Slot(index)) as unknown as Values;
    const query = known.get(db) ?? build(db, ...slots()).compile();
    known.set(db, query);
    const parameters = query.parameters.map((one) =>
      one instanceof Slot ? values[one.index] : one,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
