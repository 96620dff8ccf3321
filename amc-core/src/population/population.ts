import type { AtcClass, Level, Sector } from '../codes/codes';

/** A population of one country. A null field narrows nothing; level `T` and sector `GLO` are null. */
export interface Population {
  year: number;
  sector: Exclude<Sector, 'GLO'> | null;
  level: Exclude<Level, 'T'> | null;
  atcClass: AtcClass | null;
  provinceId: number | null;
  population: number;
}
