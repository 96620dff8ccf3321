import type { ReactElement } from 'react';
import { CoverageNote } from '../figure-coverage/CoverageNote';
import { ALL_CAVEATS, useListedCaveats } from '../figure-coverage/useListedCaveats';
import { useExtent } from '../figure-coverage/useYearCoverage';
import { useTotal, type CountryYear } from '../dashboard/api';

/** What the figures of both years cover. */
export function YearsNote({
  view,
  fromYear = view.year,
}: {
  view: CountryYear;
  fromYear?: number;
}): ReactElement | null {
  const extentOf = useExtent();
  const listCaveats = useListedCaveats();
  const both = [useTotal({ ...view, year: fromYear }).data, useTotal(view).data];
  const totals = [...new Set(both)].flatMap((total) => (total && total.ddd !== null ? total : []));
  if (totals.length === 0) return null;
  return (
    <CoverageNote
      title={totals.map(extentOf).join(' ')}
      caveats={listCaveats(totals, ALL_CAVEATS)}
    />
  );
}
