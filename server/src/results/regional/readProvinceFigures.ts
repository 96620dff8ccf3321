import { accessShare, coverWith, createFocusedTerms, groupBy } from '@amc-portal/amc-core';
import { systemPartsOf, totalOf } from '@amc-portal/amc-core';
import type { CoveredLine, Focus } from '@amc-portal/amc-core';
import type { AreaFigures, LineFilters } from '@amc-portal/shared-sdk/contract';
import { cachedLines, monthsOfFigure, readBasis, readSourceLines } from '../../consumption';
import type { Submission } from '../../consumption';
import type { Queries } from '../../platform';
import { selectProvinces } from '../../reference';
import { isPartOf, nilLines } from '../charts/narrow';

async function coverByProvince(
  db: Queries,
  submission: Submission,
  focus: Focus,
): Promise<CoveredLine[]> {
  const provincial = await db
    .selectFrom('deliveries')
    .select('id')
    .where('submission_id', '=', submission.id)
    .where('province_id', 'is not', null)
    .limit(1)
    .execute();
  if (provincial.length === 0) return [];
  const lines = await readSourceLines(db, submission);
  const basis = await readBasis(db, submission);
  const isSharedByDdd = submission.is_shared_by_ddd === 1;
  return [...groupBy(lines, ({ provinceId }) => provinceId)]
    .flatMap(([provinceId, own]) =>
      provinceId === null
        ? []
        : coverWith(own, createFocusedTerms(basis, lines, { ...focus, provinceId })),
    )
    .map((line) => ({ ...line, isSharedByDdd }));
}

/** By name, each over its own people. */
export async function readProvinceFigures(
  db: Queries,
  submission: Submission,
  filters: LineFilters,
  { provinceId, sourceNames }: Focus = {},
): Promise<AreaFigures[]> {
  const view = JSON.stringify(['provincial', sourceNames]);
  const provincial = await cachedLines(db, submission, view, () =>
    coverByProvince(db, submission, { sourceNames }),
  );
  const lines = groupBy(provincial, (line) => line.provinceId);
  if (lines.size === 0) return [];
  const provinces = await selectProvinces(db)
    .where('country', '=', submission.country)
    .orderBy('provinces.name')
    .execute();
  return provinces.flatMap(({ id, name }) => {
    const all = lines.get(id) ?? [];
    const asked = all.filter((line) => isPartOf(line, filters));
    const own = asked.length > 0 ? asked : nilLines(all, filters);
    if (own.length === 0 || id !== (provinceId ?? id)) return [];
    const { ddd, did } = totalOf(own);
    return {
      name,
      ddd,
      did,
      access_share: accessShare(asked),
      coverage: systemPartsOf(own),
      ...monthsOfFigure(own),
    };
  });
}
