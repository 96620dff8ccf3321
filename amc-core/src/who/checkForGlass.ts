import { isGroupCode } from '../codes/atc';
import { DEFAULT_SALT, isRouteOpen, NO_ATC_CODE, NO_COMBINATION_CODE } from '../codes/codes';
import { createFinding } from '../findings/finding';
import type { Finding, FindingCode, FindingParams } from '../findings/finding';
import type { Reference } from '../reference/reference';
import type { Substance } from '../rows/row';
import { listProducts } from './listProducts';
import { substanceKey } from './yearSales';
import type { SoldProduct, YearSale } from './yearSales';

interface Fault {
  code: FindingCode;
  column: string;
  params?: FindingParams;
  variant?: string;
}

const ROUTES_OF_GROUP = { A07AA: ['O'], P01AB: ['O', 'R'], J01XA: ['P'], J01XD: ['P'] };

function allowedSalts({ atc5, route }: Substance): string[] | null {
  if (atc5 === 'J01XX05') return ['HIPP', 'MAND'];
  if (atc5 === 'J01FA01') return route === 'O' ? [DEFAULT_SALT, 'ESUC'] : [DEFAULT_SALT];
  return null;
}

function* substanceFaults(substance: Substance, reference: Reference): Generator<Fault> {
  const { atc5, route, combination } = substance;
  if (atc5 !== NO_ATC_CODE && (isGroupCode(atc5) || !reference.hasAtc(atc5)))
    yield { code: 'atc_unknown', column: 'ATC5' };

  const routes = Object.entries(ROUTES_OF_GROUP).find(([group]) => atc5.startsWith(group))?.[1];
  if (isRouteOpen(route))
    yield { code: 'route_invalid', column: 'ROUTE_ADMIN', variant: 'glass_open' };
  else if (routes && !routes.includes(route))
    yield { code: 'route_invalid', column: 'ROUTE_ADMIN', params: { allowed: routes.join(', ') } };

  const salts = allowedSalts(substance);
  if (salts && !salts.includes(substance.salt ?? DEFAULT_SALT))
    yield { code: 'salt_invalid', column: 'SALT', params: { allowed: salts.join(', ') } };

  if (!combination || combination === NO_COMBINATION_CODE) return;
  const line = reference.combination(combination);
  if (!line) yield { code: 'combination_unknown', column: 'COMBINATION', params: { combination } };
  else if (line.route !== route && !isRouteOpen(route)) {
    const params = { combination, allowed: line.route };
    yield { code: 'combination_mismatch', column: 'ROUTE_ADMIN', params };
  }
}

function toFinding(fault: Fault, substance: Substance, product: SoldProduct | null): Finding {
  const { atc5, route } = substance;
  const name = product ? `${product.productId} (${product.label})` : atc5;
  const { code, column, params, variant = 'glass' } = fault;
  return {
    ...createFinding(code, { column }, { name, atc5, route, ...params }, variant),
    severity: 'error',
    productId: product?.productId,
    registryId: product?.registryId ?? undefined,
  };
}

/** What GLASS refuses in a file by substance. */
export function checkSubstancesForGlass(
  sales: readonly YearSale[],
  reference: Reference,
): Finding[] {
  const items = new Map(sales.map((one) => [one.product?.key ?? substanceKey(one.substance), one]));
  return [...items.values()].flatMap(({ substance, product }) =>
    [...substanceFaults(substance, reference)].map((fault) => toFinding(fault, substance, product)),
  );
}

/** What GLASS refuses in a file by product. */
export function checkProductsForGlass(
  sales: readonly YearSale[],
  reference: Reference,
  isCountry: (iso3: string) => boolean,
): Finding[] {
  return listProducts(sales).flatMap(({ product, isRepeated }) => {
    const faults = [...substanceFaults(product, reference)];
    if (isRepeated) faults.push({ code: 'key_repeated', column: 'PRODUCT_ID' });
    const value = product.details?.MANUFACTURER_COUNTRY;
    if (value && !isCountry(value.toUpperCase()))
      faults.push({ code: 'value_invalid', column: 'MANUFACTURER_COUNTRY', params: { value } });
    return faults.map((fault) => toFinding(fault, product, product));
  });
}
