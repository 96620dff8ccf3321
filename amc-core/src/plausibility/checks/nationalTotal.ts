import type { Report } from '../../explanation/reports';
import { systemPartsOf } from '../../figures/systemParts';
import type { Case, Lead } from '../lead';
import { FEWEST_FOR_A_MARKET, sizeOf } from '../sales/item';
import type { YearFacts } from '../suspicion';

export const USUAL_DID = { least: 5, most: 60 };

export function checkNationalTotal({ sales }: Case, current: YearFacts): Lead | null {
  if (!sales.hasDid || sales.antibacterials.length === 0) return null;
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
    isNational(sales.reports, current);
  return isWhole && did < USUAL_DID.least ? lead('low', USUAL_DID.least) : null;
}

/** Most use is in the community, so a total without it, in either sector, may well be low. */
function isNational(reports: Report[], { year, basis }: YearFacts): boolean {
  const antibacterials = reports.filter(({ amClass }) => amClass === 'ATB');
  const parts = systemPartsOf(antibacterials);
  if (!parts.includes('PUB/C') || !parts.includes('PRI/C')) return false;
  const provinces = new Set(antibacterials.map(({ provinceId }) => provinceId));
  if (provinces.has(null)) return true;
  const lacksProvince = basis.populations.some(
    (line) => line.year === year && line.provinceId !== null && !provinces.has(line.provinceId),
  );
  return provinces.size > 1 && !lacksProvince;
}
