import type { Stratum } from '../checks/strata';
import type { AtcClass } from '../codes/codes';
import { groupBy } from '../collections/groupBy';
import { didOf, sumDdd } from '../figures/totals';
import { WHOLE_YEAR } from '../rows/months';
import { stratumText } from './yearSales';
import type { YearSale } from './yearSales';

/** WHO's files have one population for a year, an ATC class and a stratum. */
export interface CoveredStratum extends Stratum {
  year: number;
  atcClass: AtcClass;
  population: number | null;
  /** Its sales cover different numbers of people. The antibacterials' number stands, if any. */
  isMixed: boolean;
  sales: YearSale[];
}

const hasDdd = ({ result }: YearSale): boolean => result.leftOut === null;
const isAntibacterial = (sale: YearSale): boolean => hasDdd(sale) && sale.result.amClass === 'ATB';

export function coveredStrata(all: readonly YearSale[]): CoveredStratum[] {
  const groups = groupBy(all, (sale) => `${sale.year} ${sale.atcClass} ${stratumText(sale)}`);
  return [...groups.values()].flatMap((sales) => {
    const lead = sales.find(isAntibacterial) ?? sales.find(hasDdd) ?? sales[0];
    if (!lead?.atcClass) return [];
    const { year, atcClass, sector, level, population } = lead;
    const isMixed = sales.some((sale) => hasDdd(sale) && sale.population !== population);
    return { year, atcClass, sector, level, population, isMixed, sales };
  });
}

/** The antibacterials by WHO's formula: DDD × 1000 ÷ (365 × population). */
export function figuresOfFile(sales: readonly YearSale[]): { ddd: number; did: number | null } {
  const counted = sales.filter(isAntibacterial);
  let did = counted.length > 0 ? 0 : null;
  for (const { population, sales: own } of coveredStrata(counted)) {
    const part = didOf(sumDdd(own), { population, reportedMonths: WHOLE_YEAR });
    did = did === null || part === null ? null : did + part;
  }
  return { ddd: sumDdd(counted), did };
}
