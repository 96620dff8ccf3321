import { groupBy } from '@amc-portal/amc-core';
import type { ExplainedChange } from '@amc-portal/shared-sdk/contract';

type Coverage = ExplainedChange['coverage'];

function sortedUnion<Value>(lists: Value[][], compare?: (a: Value, b: Value) => number): Value[] {
  return [...new Set(lists.flat())].sort(compare);
}

/** For those outside the country: one entry for each cause and year, in place of one for each source. */
export function withoutSources(coverage: Coverage): Coverage {
  const bySource = groupBy(
    coverage.filter(({ source }) => source !== null),
    ({ cause, year }) => `${cause} ${year}`,
  );
  const merged = [...bySource.values()].flatMap((entries) =>
    entries.slice(0, 1).map(({ cause, year }) => ({
      ...{ cause, year, source: null, sector: null, level: null, province: null },
      atc_classes: sortedUnion(entries.map(({ atc_classes }) => atc_classes)),
      months: sortedUnion(
        entries.map(({ months }) => months),
        (a, b) => a - b,
      ),
      did: entries.reduce((sum, { did }) => sum + did, 0),
    })),
  );
  return [...coverage.filter(({ source }) => source === null), ...merged].sort(
    (a, b) => Math.abs(b.did) - Math.abs(a.did),
  );
}
