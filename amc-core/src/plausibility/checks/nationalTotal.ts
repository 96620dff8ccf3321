import type { Case, Lead } from '../lead';
import { FEWEST_FOR_A_MARKET, sizeOf } from '../sales/item';
import { partsOf, type Coverage } from '../sales/sharedCoverage';
import type { YearFacts } from '../suspicion';

export const USUAL_DID = { least: 5, most: 60 };

export function checkNationalTotal(
  { sales }: Case,
  current: YearFacts,
  coverage: Coverage | undefined,
): Lead | null {
  if (!sales.hasDid || !coverage) return null;
  const did = sizeOf(sales.antibacterials);
  const lead = (variant: string, limit: number): Lead => ({
    code: 'total_outside',
    amClass: 'ATB',
    variant,
    params: { did, ...USUAL_DID },
    effect: limit - did,
    evidence: [did],
  });
  if (did > USUAL_DID.most) return lead('high', USUAL_DID.most);

  const isWhole =
    !sales.isPartYear &&
    sales.antibacterials.length >= FEWEST_FOR_A_MARKET &&
    isNational(coverage, current);
  return isWhole && did < USUAL_DID.least ? lead('low', USUAL_DID.least) : null;
}

/** Most use is in the community, so a total without it, in either sector, may well be low. */
function isNational(coverage: Coverage, { year, populations }: YearFacts): boolean {
  const parts = partsOf(coverage);
  if (!parts.includes('PUB/C') || !parts.includes('PRI/C')) return false;
  const { provinces } = coverage;
  if (provinces.has(null)) return true;
  const lacksProvince = populations.some(
    (line) => line.year === year && line.provinceId !== null && !provinces.has(line.provinceId),
  );
  return provinces.size > 1 && !lacksProvince;
}
