import type { CombinationLine, Route } from '@amc-portal/amc-core';

type Entry = readonly [code: string, route: Route, ddd: number, unit: 'UD' | 'G', holds: string];

// For a DDD in UD, the text is the content of one unit dose.
const ENTRIES: readonly Entry[] = [
  ['J01CE30_1', 'P', 3.6, 'G', 'mixed benzylpenicillin salts, counted as benzylpenicillin'],
  ['J01CR50_1', 'O', 4, 'UD', '250 mg ampicillin + 250 mg cloxacillin'],
  ['J01CR50_2', 'P', 2, 'UD', '660 mg ampicillin + 330 mg oxacillin'],
  ['J01CR50_3', 'O', 8, 'UD', '125 mg ampicillin + 125 mg oxacillin'],
  ['J01CR50_4', 'O', 4, 'UD', '250 mg ampicillin + 250 mg flucloxacillin'],
  ['J01CR50_5', 'P', 2, 'UD', '250 mg ampicillin + 250 mg cloxacillin'],
  ['J01CR50_6', 'P', 2, 'UD', '500 mg ampicillin + 500 mg cloxacillin'],
  ['J01CR50_7', 'O', 8, 'UD', '125 mg ampicillin + 125 mg cloxacillin'],
  ['J01CR50_8', 'O', 4, 'UD', '250 mg amoxicillin + 250 mg cloxacillin'],
  ['J01EE01_1', 'P', 20, 'UD', '80 mg sulfamethoxazole + 16 mg trimethoprim (1 ml)'],
  ['J01EE01_2', 'O', 8, 'UD', '200 mg sulfamethoxazole + 40 mg trimethoprim (5 ml)'],
  ['J01EE01_3', 'O', 4, 'UD', '400 mg sulfamethoxazole + 80 mg trimethoprim'],
];

export const COMBINATIONS: CombinationLine[] = ENTRIES.map(([code, route, ddd, unit, holds]) => ({
  comb_code: code,
  atc5: code.slice(0, code.indexOf('_')),
  form: null,
  route,
  substances: holds,
  ddd,
  ddd_unit: unit,
  ddd_info: null,
  example: null,
}));
