import type { Reference } from '../reference/reference';
import type { Amount } from '../rows/result';
import type { Substance } from '../rows/row';

/** Null where the unit table lacks the unit. */
export function inBaseUnit(value: number, unitCode: string, reference: Reference): Amount | null {
  const unit = reference.unit(unitCode);
  return unit && { value: value * unit.scale, unit: unit.base };
}

/**
 * What turns an amount of a substance from one base unit into another. A conversion works only
 * in its listed direction, and without one there is no factor.
 */
export function factorBetween(
  from: Amount,
  to: Amount,
  { atc5, route, salt }: Omit<Substance, 'combination'>,
  reference: Reference,
): number | null {
  if (from.unit === to.unit) return 1;
  for (const line of reference.conversions(atc5, route, salt)) {
    const source = reference.unit(line.unit_from);
    const target = reference.unit(line.unit_to);
    if (source?.base === from.unit && target?.base === to.unit && line.factor > 0) {
      return (line.factor * target.scale) / source.scale;
    }
  }
  return null;
}
