import {
  coveredStrata,
  figuresOfFile,
  listProducts,
  stratumText,
  sumDdd,
} from '@amc-portal/amc-core';
import type { FindingParams, YearSale } from '@amc-portal/amc-core';
import type { GlassDetail, WhoConsents, WhoGap } from '@amc-portal/shared-sdk/contract';
import { ApiError } from '../../platform';
import type { MessageCode } from '../../platform';
import type { WhoYear } from './readYear';

/** Something that a file cannot say, or that its sender should know. */
export interface Gap extends Omit<WhoGap, 'code' | 'message'> {
  code: MessageCode;
  params: FindingParams;
}

/** The workbook, or the file for GLASS at one of its levels. */
export type Layout = 'workbook' | GlassDetail;

const NAMES_SHOWN = 5;

export function someNames(names: readonly string[]): string {
  const all = [...new Set(names)].sort();
  return [...all.slice(0, NAMES_SHOWN), ...(all.length > NAMES_SHOWN ? ['…'] : [])].join(', ');
}

export function agree(a: number | null, b: number | null): boolean {
  return a === null || b === null ? a === b : Math.abs(a - b) <= 1e-9 * Math.abs(a);
}

/** A file by product has no place for reported DDD, nor one by substance for sales without DDD. */
export function salesHeld({ sales }: WhoYear, layout: Layout): YearSale[] {
  return sales.filter(({ product, result }) =>
    layout === 'substance' ? !result.leftOut : product,
  );
}

export function noData(year: number): Gap {
  return { code: 'who_no_data', params: { year }, severity: 'error', lifted_by: null };
}

export function findGaps(whoYear: WhoYear, layout: Layout): Gap[] {
  const { submission, sales, headline } = whoYear;
  const { year } = submission;
  const held = salesHeld(whoYear, layout);
  if (held.length === 0)
    return [layout === 'substance' ? noData(year) : { ...noData(year), code: 'who_no_products' }];

  const gaps: Gap[] = [];
  const add = (code: MessageCode, more: FindingParams = {}, lift?: keyof WhoConsents): void => {
    const severity = lift ? 'error' : 'warning';
    gaps.push({ code, params: { year, ...more }, severity, lifted_by: lift ?? null });
  };
  const addFor = (code: MessageCode, names: string[], lift?: keyof WhoConsents): void => {
    if (names.length > 0) add(code, { names: someNames(names), total: new Set(names).size }, lift);
  };
  const items = (some: YearSale[]): string[] =>
    some.map(({ product, substance }) => product?.productId ?? substance.atc5);
  const places = (some: Pick<YearSale, 'atcClass' | 'sector' | 'level'>[]): string[] =>
    some.flatMap((one) => (one.atcClass ? `${one.atcClass} ${stratumText(one)}` : []));
  const strata = coveredStrata(held);

  const reported = layout === 'substance' ? [] : sales.filter(({ product }) => !product);
  if (reported.length > 0) {
    const params = { ddd: Math.round(sumDdd(reported)), names: someNames(items(reported)) };
    add('who_reported_ddd', params, 'accept_differences');
  }
  addFor('who_populations_mixed', places(strata.filter((s) => s.isMixed)), 'accept_differences');
  const { did } = figuresOfFile(held);
  if (gaps.length === 0 && !agree(did, headline.did))
    add('who_did_differs', { file: did ?? '–', portal: headline.did ?? '–' }, 'accept_differences');
  if (held.some((sale) => sale.isEstimated)) add('who_part_year', {}, 'estimate_year');

  addFor('who_population_missing', places(strata.filter(({ population }) => population === null)));
  addFor('who_strata_widened', places(held.filter((sale) => sale.isWidened)));
  addFor(
    layout === 'substance' ? 'who_left_out_omitted' : 'who_left_out',
    items(sales.filter(({ result }) => result.leftOut)),
  );
  addFor('who_negative', items(held.filter(({ packages, ddd }) => ddd < 0 || (packages ?? 0) < 0)));
  const products = layout === 'substance' ? [] : listProducts(held);
  const renamed = products.filter(({ id, product }) => id !== product.productId);
  addFor(
    'who_ids_extended',
    renamed.map(({ id }) => id),
  );
  if (layout === 'workbook')
    addFor(
      'who_ids_repeated',
      products.flatMap(({ id, isRepeated }) => (isRepeated ? id : [])),
    );
  else if (whoYear.isPartlyCovered) add('who_partly_covered');
  if (submission.skipped_lines > 0) add('who_skipped', { total: submission.skipped_lines });
  if (submission.has_example_data) add('who_example_data');
  return gaps;
}

/** Refuses for the first error that the user has not lifted. */
export function refuseGaps(gaps: readonly Gap[], consents: WhoConsents): void {
  const errors = gaps.filter(({ severity }) => severity === 'error');
  const open =
    errors.find(({ lifted_by }) => !lifted_by) ??
    errors.find(({ lifted_by }) => lifted_by && !consents[lifted_by]);
  if (open) throw new ApiError(422, open.code, open.params, { field: open.lifted_by ?? undefined });
}
