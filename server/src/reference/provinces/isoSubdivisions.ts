import type { IsoSubdivision } from '@amc-portal/shared-sdk/contract';
import { iso31662 } from 'iso-3166';
import { isSameName } from '../../platform';
import { isoCountry } from '../countries/isoCountries';

/** The largest kind first, each kind by name. */
export function isoSubdivisions(country: string): IsoSubdivision[] {
  const { iso2 } = isoCountry(country, 'country');
  const own = iso31662.filter(({ code }) => code.startsWith(`${iso2}-`));
  const names = new Map(own.map(({ code, name }) => [code, name]));
  const depth = ({ part_of }: IsoSubdivision): number => (part_of === null ? 0 : 1);
  return own
    .map(({ code, name, parent }) => ({ code, name, part_of: names.get(parent) ?? null }))
    .sort((a, b) => depth(a) - depth(b) || a.name.localeCompare(b.name, 'en'));
}

/** Null where the name is unlisted or ambiguous: Dhaka is both a division and a district. */
export function isoCodeOf(country: string, name: string): string | null {
  const [match, another] = isoSubdivisions(country).filter((one) => isSameName(one.name, name));
  return match && !another ? match.code : null;
}
