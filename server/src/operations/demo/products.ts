import { createReference } from '@amc-portal/amc-core';
import { shippedTables } from '../../reference';

export interface DemoProduct {
  atc5: string;
  route: 'O' | 'P';
  label: string;
  milligrams: number;
  packsize: number;
  dddPerPackage: number;
  isAccess: boolean;
  /** Its use, relative to the others in or outside Access. */
  weight: number;
}

type Line = [atc5: string, route: 'O' | 'P', milligrams: number, packsize: number, weight: number];

const LINES: Line[] = [
  ['J01CA04', 'O', 500, 100, 24],
  ['J01CA04', 'O', 250, 20, 9],
  ['J01CR02', 'O', 500, 14, 18],
  ['J01AA02', 'O', 100, 10, 14],
  ['P01AB01', 'O', 400, 20, 9],
  ['J01DB01', 'O', 500, 20, 6],
  ['J01CF02', 'O', 500, 20, 5],
  ['J01XE01', 'O', 100, 14, 3],
  ['J01CA01', 'P', 1000, 10, 2],
  ['J01GB03', 'P', 80, 10, 2],
  ['J01XD01', 'P', 500, 1, 1.5],
  ['J01GB06', 'P', 500, 5, 1],
  ['J01FA10', 'O', 500, 3, 28],
  ['J01DD08', 'O', 200, 10, 20],
  ['J01MA02', 'O', 500, 10, 17],
  ['J01MA12', 'O', 500, 5, 9],
  ['J01DC02', 'O', 250, 10, 7],
  ['J01FA09', 'O', 500, 14, 4],
  ['J01DD04', 'P', 1000, 1, 9],
  ['J01CR05', 'P', 4000, 1, 1.2],
  ['J01DH02', 'P', 1000, 1, 1],
  ['J01XA01', 'P', 500, 1, 0.5],
  ['J01XX08', 'O', 600, 10, 1],
  ['J01AA12', 'P', 50, 10, 0.2],
];

const reference = createReference(shippedTables);

export const PRODUCTS = LINES.map(([atc5, route, milligrams, packsize, weight]): DemoProduct => {
  const name = reference.atcName(atc5);
  const dose = reference.ddd(atc5, route, null);
  if (dose?.ddd_unit !== 'G') throw new Error(`The index has no DDD in grams for ${atc5}.`);
  const form = route === 'O' ? 'tablets' : 'vials';
  return {
    atc5,
    route,
    label: `${name} ${milligrams} mg ${form} x ${packsize} (invented)`,
    milligrams,
    packsize,
    dddPerPackage: (milligrams * packsize) / 1000 / dose.ddd,
    isAccess: reference.awareGroup(atc5, route) === 'Access',
    weight,
  };
});

/** Rectal doxycycline has no DDD, so its rows show how the portal reports what it leaves out. */
export const LEFT_OUT_PRODUCT = {
  atc5: 'J01AA02',
  route: 'R',
  label: 'doxycycline 100 mg suppositories x 10 (invented)',
  milligrams: 100,
  packsize: 10,
};
