import { explainChange, listMonths, sumSales } from '@amc-portal/amc-core';
import type { Focus, Reference, Stratum, YearSales, YearToExplain } from '@amc-portal/amc-core';
import type { ExplainedChange, LineFilters } from '@amc-portal/shared-sdk/contract';
import { readBasis, readPackedRows } from '../../consumption';
import type { Submission } from '../../consumption';
import type { Database, Queries } from '../../platform';
import { loadReference, selectProvinces } from '../../reference';
import { isInStratum, isPartOf } from '../charts/narrow';

const MOST_PRODUCTS = 200;

interface Question {
  filters: LineFilters;
  focus?: Focus;
}

async function readYear(
  db: Queries,
  submission: Submission,
  { filters, focus }: Question,
  restateUnder?: Reference,
): Promise<YearToExplain> {
  return {
    rows: await readPackedRows(db, submission),
    basis: await readBasis(db, submission),
    focus,
    isAsked: (line) => isPartOf(line, filters),
    restateUnder,
  };
}

function lacksPopulation({ sales }: YearSales): boolean {
  return sales.some(({ ddd, terms }) => ddd !== 0 && terms.population === null);
}

/** Null where a year turns out to lack a population, having changed since its total was read. */
export async function explainYears(
  database: Database,
  { from, to, ...question }: Question & { from: Submission; to: Submission },
): Promise<Omit<ExplainedChange, 'part_years'> | null> {
  const db = database.read;
  const [older, reference] = [
    await loadReference(db, from.edition_id),
    await loadReference(db, to.edition_id),
  ];
  const years = {
    from: await readYear(db, from, question, older === reference ? undefined : reference),
    to: await readYear(db, to, question),
  };
  // Other substances show what was reported, but other strata are no part of the question.
  const isAsked = (one: Stratum): boolean => isInStratum(one, question.filters);
  const sales = sumSales(years, isAsked);
  if (lacksPopulation(sales.from) || lacksPopulation(sales.to)) return null;

  const explained = explainChange(sales, isAsked);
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
    coverage: explained.coverage.map(({ side, provinceId, atcClasses, months, ...rest }) => ({
      ...rest,
      year: { from, to }[side].year,
      province: provinces.find(({ id }) => id === provinceId)?.name ?? null,
      months: listMonths(months),
      atc_classes: atcClasses.toSorted(),
    })),
    has_substance_rows: explained.hasSubstanceRows,
    is_only_one_by_province: explained.isOnlyOneByProvince,
  };
}
