import { DOSED_FIELDS } from '../products/productVersions';
import type { Case, Lead } from './lead';
import { forDisplay } from './numbers';
import type { Suspicion } from './suspicion';

const ROUNDED_PARAMS = ['did', 'percent', 'dddPerItem', 'dddPerPackage', 'usual'];

/** `total` is the size of the year that the effect is a share of. */
export function toSuspicion(lead: Lead, { sales, reference }: Case, total: number): Suspicion {
  const { code, variant = null, cause, item, effect, fix = null } = lead;
  const { year } = sales;
  const product = item?.row.kind === 'product' ? item.row : null;
  const substance = item && `${reference.atcName(item.result.atc5) ?? item.result.atc5}`;
  const label =
    product?.label ?? (item?.row.route ? `${substance} (${item.row.route})` : substance) ?? null;

  const params: Suspicion['params'] = { ...lead.params, year, yearBefore: year - 1 };
  if (label !== null) params.label = label;
  for (const name of ROUNDED_PARAMS) {
    if (name in params) params[name] = forDisplay(Number(params[name]));
  }
  const facts = [
    ...(item ? [item.id, item.units, item.result.dddPerUnit] : []),
    ...(product ? DOSED_FIELDS.map((field) => product[field]) : []),
    ...(lead.evidence ?? []),
    lead.params.proposed,
  ];
  return {
    key: `${year}-${code}-${digestOf(facts)}`,
    code,
    variant,
    ...(cause && { cause }),
    year,
    params,
    productId: product?.productId ?? null,
    label,
    places: item?.firstRows.map(({ sheet, rowNumber }) => ({ sheet, row: rowNumber })) ?? [],
    effectDid: sales.hasDid ? effect : null,
    effectShare: effect !== null && total > 0 ? effect / total : null,
    fix,
  };
}

/** FNV-1a. Numbers are cut short, because a sum's last digits depend on the order of the rows. */
function digestOf(facts: unknown[]): string {
  const text = JSON.stringify(
    facts.map((fact) => (typeof fact === 'number' ? fact.toPrecision(10) : fact)),
  );
  let hash = 0xcbf29ce484222325n;
  for (const character of text) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.codePointAt(0) ?? 0)) * 0x100000001b3n);
  }
  return hash.toString(36);
}
