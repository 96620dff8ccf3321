import { calculateRow } from '../calculation/calculateRow';
import { getOrCreate } from '../collections/getOrCreate';
import { createReportList, type Report } from '../explanation/reports';
import type { Sale, YearSales, YearToExplain } from '../explanation/sales';
import { summarise } from '../figures/summarise';
import type { SummaryLine } from '../figures/summaryLine';
import type { RowResult } from '../rows/result';
import type { ProductRow, SaleRow } from '../rows/row';

interface SalesList {
  add(row: SaleRow, result: RowResult): void;
  /** Once the rows of all sources are added. */
  year(): YearSales;
}

/** A year's sales row by row, which the sums of blocks are tested against. */
export function createSalesList({
  basis,
  focus,
  isAsked,
  restateUnder,
}: Omit<YearToExplain, 'rows'>): SalesList {
  type Sum = Omit<Sale, 'terms'>;
  const reports = createReportList();
  const products = new Map<string, ProductRow>();
  const sums = new Map<Report, Map<string, Sum>>();
  const askedDdd = (line: SummaryLine | undefined): number =>
    line && isAsked(line) ? line.ddd : 0;

  return {
    add(row, result): void {
      if (row.levels.length === 0) return;
      const restated = restateUnder ? calculateRow(row, restateUnder) : result;
      const lines = summarise([row], [result]);
      const restatedLines = restateUnder ? summarise([row], [restated]) : lines;
      const [{ atc5 }, { months }] = [restated, row];
      const item = `${atc5}|${row.route}|${row.kind === 'product' ? row.productId : ''}`;

      lines.forEach((line, index) => {
        const report = reports.note(row, line.level, result);
        const [ddd, restatedDdd] = [askedDdd(line), askedDdd(restatedLines[index])];
        if (ddd === 0 && restatedDdd === 0) return;
        const ofReport = getOrCreate(sums, report, () => new Map<string, Sum>());
        const sum = getOrCreate(ofReport, `${months}|${item}`, () => {
          const product =
            row.kind === 'product'
              ? getOrCreate(products, `${row.source}\n${item}`, () => row)
              : null;
          return { report, months, atc5, product, ddd: 0, restatedDdd: 0 };
        });
        sum.ddd += ddd;
        sum.restatedDdd += restatedDdd;
      });
    },
    year(): YearSales {
      const year = reports.under(basis, focus);
      const sales = [...sums].flatMap(([report, ofReport]) => {
        const terms = year.termsOf(report);
        if (terms.counting !== 'counted') return [];
        return Array.from(ofReport.values(), (sum) => ({
          ...sum,
          terms,
          // Without a denominator, a DDD that only the other edition gives can join no DID.
          restatedDdd: terms.population === null ? 0 : sum.restatedDdd,
        }));
      });
      return { ...year, sales: sales.filter(({ ddd, restatedDdd }) => ddd || restatedDdd) };
    },
  };
}
