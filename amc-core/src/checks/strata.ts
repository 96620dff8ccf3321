import type { Level, Sector } from '../codes/codes';
import type { SaleRow } from '../rows/row';

export interface Stratum {
  sector: Sector;
  level: Level;
}

/** Whether two strata cover some of the same sales. Equal strata do. */
export function strataOverlap(a: Stratum, b: Stratum): boolean {
  const sectorsMeet = a.sector === b.sector || a.sector === 'GLO' || b.sector === 'GLO';
  const levelsMeet = a.level === b.level || a.level === 'T' || b.level === 'T';
  return sectorsMeet && levelsMeet;
}

const PACKAGES_COLUMN = { T: 'TOTAL_PACKAGES', C: 'COMMUNITY_PACKAGES', H: 'HOSPITAL_PACKAGES' };

export function levelColumnOf(kind: SaleRow['kind'], level: Level): string {
  return kind === 'product' ? PACKAGES_COLUMN[level] : 'LEVEL';
}
