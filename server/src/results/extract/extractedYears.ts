import { isInScope } from '@amc-portal/amc-core';
import type { CoveredLine } from '@amc-portal/amc-core';
import type { ExtractQuery } from '@amc-portal/shared-sdk/contract';
import { findSubmission } from '../../consumption';
import { ApiError, assertCountry, assertPermission, reaches } from '../../platform';
import type { Actor, Queries } from '../../platform';
import { refuseFocus } from '../charts/focus';
import { readVisibleSubmissions } from '../charts/visibleSubmissions';
import type { VisibleSubmission } from '../charts/visibleSubmissions';

/** The submissions that an extract covers, by country and year. */
export async function readExtractedYears(
  db: Queries,
  actor: Actor,
  { countries = [], years = [], detail, province, source }: ExtractQuery,
): Promise<VisibleSubmission[]> {
  refuseFocus({ province, source });
  if (detail === 'product') {
    assertPermission(actor, 'view_glassproductdata');
    for (const country of countries) assertCountry(actor, country);
  }
  const visible: VisibleSubmission[] = [];
  for (const country of countries.length > 0 ? new Set(countries) : [undefined]) {
    visible.push(...(await readVisibleSubmissions(db, actor, { country })));
  }
  return visible
    .filter(({ year }) => years.length === 0 || years.includes(year))
    .filter(({ country }) => detail === 'substance' || reaches(actor, country))
    .sort((a, b) => a.country.localeCompare(b.country) || a.year - b.year);
}

/** Like `isInScope`, but a row without a DDD belongs to the scope of its code. */
export function isCodeInScope(
  { atc5, amClass }: Pick<CoveredLine, 'atc5' | 'amClass'>,
  scope: string,
): boolean {
  return isInScope({ atc5, amClass, leftOut: null }, scope);
}

/** Breaks a download off, rather than let it mix a year's figures from before and after a change. */
export async function assertUnchanged(db: Queries, read: VisibleSubmission): Promise<void> {
  const stored = await findSubmission(db, read.country, read.year);
  if (stored?.revision !== read.revision) throw new ApiError(409, 'extract_outdated');
}
