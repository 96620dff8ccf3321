import { DEFAULT_SALT, NO_ATC_CODE, NO_COMBINATION_CODE } from '../codes/codes';
import type { FindingParams, LeftOutCode } from '../findings/finding';
import type { Reference } from '../reference/reference';
import type { RowResult } from '../rows/result';
import type { ProductRow, SaleRow } from '../rows/row';

export interface Explanation {
  column: string;
  params: FindingParams;
  variant?: string;
}

/** The column that keeps a row from having a DDD, and the values that its message names. */
export function explainLeftOut(
  code: LeftOutCode,
  row: SaleRow,
  result: RowResult,
  reference: Reference,
): Explanation {
  const { atc5 } = result;
  const combination = row.combination ?? '';
  switch (code) {
    case 'atc_unknown':
      return { column: 'ATC5', params: { atc5 } };
    case 'combination_unknown':
      return { column: 'COMBINATION', params: { combination } };
    case 'combination_mismatch': {
      const line = reference.combination(combination);
      const listed = { listedAtc5: line?.atc5 ?? '', listedRoute: line?.route ?? '' };
      return { column: 'COMBINATION', params: { combination, atc5, route: row.route, ...listed } };
    }
    case 'no_ddd':
      return explainNoDdd(row, atc5, reference);
    case 'zero_content':
      return explainZeroContent(row);
    case 'unit_mismatch':
      return explainUnitMismatch(row, result);
  }
}

function explainNoDdd(row: SaleRow, atc5: string, reference: Reference): Explanation {
  const { route, salt, combination } = row;
  if (atc5 === NO_ATC_CODE) {
    return { column: 'ATC5', params: { value: atc5 }, variant: 'placeholder' };
  }
  if (combination === NO_COMBINATION_CODE) {
    return { column: 'COMBINATION', params: { value: combination }, variant: 'placeholder' };
  }
  if (combination) {
    return { column: 'COMBINATION', params: { combination }, variant: 'combination' };
  }

  const params = { atc5, name: reference.atcName(atc5) ?? atc5, route };
  const salts = [...new Set([DEFAULT_SALT, ...reference.saltCodes])].filter((other) =>
    reference.ddd(atc5, route, other),
  );
  const ownSalt = salt ?? DEFAULT_SALT;
  if (salts.length > 0 && !salts.includes(ownSalt)) {
    const saltParams = { ...params, salt: ownSalt, salts: salts.join(', ') };
    return { column: 'SALT', params: saltParams, variant: 'salt' };
  }
  const routes = reference.routeCodes.filter((other) => reference.ddd(atc5, other, salt));
  if (routes.length > 0 && !routes.includes(route)) {
    const routeParams = { ...params, routes: routes.join(', ') };
    return { column: 'ROUTE_ADMIN', params: routeParams, variant: 'route' };
  }
  if (reference.hasCombinations(atc5)) {
    return { column: 'COMBINATION', params, variant: 'needs_combination' };
  }
  return { column: 'ATC5', params };
}

function explainZeroContent(row: SaleRow): Explanation {
  const column = row.kind === 'product' ? zeroColumn(row) : 'DDD';
  return { column, params: { column } };
}

function zeroColumn({ packsize, strength, concentrationVolume }: ProductRow): string {
  if (!(packsize > 0)) return 'PACKSIZE';
  if (!(strength > 0)) return 'STRENGTH';
  return (concentrationVolume ?? 0) > 0 ? 'VOLUME' : 'CONCENTRATION_VOLUME';
}

function explainUnitMismatch(row: SaleRow, { atc5, content, dose }: RowResult): Explanation {
  const column = row.kind === 'product' ? 'STRENGTH_UNIT' : 'ATC_VERSION';
  if (!dose) return { column, params: { atc5 }, variant: 'dose_unit' };
  if (row.kind === 'substance') {
    return { column, params: { atc5, atcVersion: row.atcVersion }, variant: 'edition' };
  }
  const unit = row.strengthUnit;
  if (!content) return { column, params: { unit }, variant: 'strength_unit' };
  return { column, params: { atc5, unit, doseUnit: dose.unit } };
}
