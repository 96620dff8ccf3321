import { calculateProduct, type Reference, type RowResult } from '@amc-portal/amc-core';
import type { TypedProduct } from '@amc-portal/shared-sdk/contract';

/** What the server will make of a product, or null while its fields are not all numbers and codes. */
export function typedDose(values: TypedProduct, reference: Reference): RowResult | null {
  const { atc5, route, strength, strength_unit, packsize, salt, combination } = values;
  const [concentrationVolume, volume] = [
    values.concentration_volume ?? null,
    values.volume ?? null,
  ];
  if (
    typeof strength !== 'number' ||
    typeof packsize !== 'number' ||
    !atc5 ||
    !route ||
    !strength_unit
  )
    return null;
  if (typeof concentrationVolume === 'string' || typeof volume === 'string') return null;
  if ((concentrationVolume === null) !== (volume === null)) return null;
  const codes = {
    atc5: String(atc5).trim().toUpperCase(),
    route: String(route),
    salt: salt ? String(salt) : null,
    combination: combination ? String(combination) : null,
  };
  return calculateProduct(
    {
      ...codes,
      strength,
      strengthUnit: String(strength_unit),
      packsize,
      concentrationVolume,
      volume,
    },
    reference,
  );
}
