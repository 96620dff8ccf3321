import { createMonthTally, createSalesList, explainChange } from '@amc-portal/amc-core';
import type { Reference, Sale, Stratum } from '@amc-portal/amc-core';
import type { ExplainedChange, LineFilters } from '@amc-portal/shared-sdk/contract';
import { readRows } from '../../consumption';
import type { Submission } from '../../consumption';
import type { Database, Queries } from '../../platform';
import { createReferenceCache, readPopulations, selectProvinces } from '../../reference';
import { isInStratum, isPartOf } from '../charts/narrow';

const MOST_PRODUCTS = 200;

async function readYearSales(
  db: Queries,
  submission: Submission,
  filters: LineFilters,
  restateUnder?: Reference,
): Promise<{ sales: Sale[]; partYears: number[] }> {
  const list = createSalesList({
    populations: await readPopulations(db, submission.country, submission.year),
    isCounted: (line) => isPartOf(line, filters),
    restateUnder,
  });
  const months = createMonthTally();
  for await (const { row, result } of readRows(db, submission)) {
    list.add(row, result);
    if (submission.is_part_year === 1) months.add(row);
  }
  const isAsked = (stratum: Stratum): boolean => isInStratum(stratum, filters);
  // Other substances show what was reported, but other strata are no part of the question.
  return {
    sales: list.sales().filter(isAsked),
    partYears: months
      .partYears()
      .filter(isAsked)
      .map(({ year }) => year),
  };
}

/** Null where a year turns out to lack a population, having changed since its total was read. */
export async function explainYears(
  database: Database,
  { from, to, filters }: { from: Submission; to: Submission; filters: LineFilters },
): Promise<ExplainedChange | null> {
  const db = database.read;
  const referenceOf = createReferenceCache(database);
  const [older, reference] = [await referenceOf(from.edition_id), await referenceOf(to.edition_id)];
  const first = await readYearSales(db, from, filters, older === reference ? undefined : reference);
  const second = await readYearSales(db, to, filters);
  const sales = { from: first.sales, to: second.sales };
  const isUncovered = ({ ddd, population }: Sale): boolean => ddd !== 0 && population === null;
  if (sales.from.some(isUncovered) || sales.to.some(isUncovered)) return null;

  const explained = explainChange(sales);
  const provinces = await selectProvinces(db).where('country', '=', to.country).execute();
  return {
    parts: explained.parts,
    substances: explained.substances.map(({ atc5, did, parts }) => ({
      atc5,
      name: reference.atcName(atc5) ?? older.atcName(atc5) ?? atc5,
      did_from: did.from,
      did_to: did.to,
      parts,
    })),
    products: {
      count: explained.products.length,
      results: explained.products.slice(0, MOST_PRODUCTS).map(({ productId, ddd, ...rest }) => ({
        ...rest,
        product_id_from: productId.from,
        product_id_to: productId.to,
        ddd_from: ddd.from,
        ddd_to: ddd.to,
      })),
      others_did: explained.products.slice(MOST_PRODUCTS).reduce((sum, { did }) => sum + did, 0),
    },
    coverage: explained.coverage.map(({ side, provinceId, atcClasses, ...rest }) => ({
      ...rest,
      year: { from, to }[side].year,
      province: provinces.find(({ id }) => id === provinceId)?.name ?? null,
      atc_classes: atcClasses.toSorted(),
    })),
    part_years: [...new Set([...first.partYears, ...second.partYears])],
    has_substance_rows: explained.hasSubstanceRows,
    is_only_one_by_province: explained.isOnlyOneByProvince,
  };
}
