import { createReference } from '../reference/reference';
import type { ReferenceTables } from '../reference/tables';

// Doses and groups are WHO's (2025); the lines that no test needs are left out.
const DOSES = [
  ['A07AA02', 'O', null, 1.5, 'MU'],
  ['J01CA01', 'P', null, 6, 'G'],
  ['J01CA04', 'O', null, 1.5, 'G'],
  ['J01CE01', 'P', null, 3.6, 'G'],
  ['J01CE08', 'P', null, 3.6, 'G'],
  ['J01DD04', 'P', null, 2, 'G'],
  ['J01FA01', 'O', null, 1, 'G'],
  ['J01FA01', 'O', 'ESUC', 2, 'G'],
  ['J01XB01', 'P', null, 9, 'MU'],
  ['J01XX01', 'O', null, 3, 'G'],
  ['J01XX01', 'P', null, 8, 'G'],
  ['J01XX05', 'O', 'HIPP', 2, 'G'],
  ['J02AA01', 'P', null, 35, 'MG'],
  ['J04AB02', 'O', null, 0.6, 'G'],
  ['J05AJ03', 'O', null, 50, 'MG'],
] as const;

const CODES = [...new Set(DOSES.map(([code]) => code)), 'J01EE01', 'J01CE30', 'J01XA03'];

const GROUPS = [
  ['J01CA01', null, 'A'],
  ['J01CA04', null, 'A'],
  ['J01CE01', null, 'A'],
  ['J01EE01', null, 'A'],
  ['J01DD04', null, 'W'],
  ['J01FA01', null, 'W'],
  ['J01XB01', null, 'R'],
  ['J01XX01', 'O', 'W'],
  ['J01XX01', 'P', 'R'],
  ['J04AB02', null, 'W'],
] as const;

const COMBINATIONS = [
  ['J01CE30_1', 'P', 3.6, 'G'],
  ['J01EE01_2', 'O', 8, 'UD'],
  ['J01EE01_3', 'O', 4, 'UD'],
  ['Z99ZZ99_99', 'X', 0, 'UD'],
] as const;

const UNITS = [
  ['MG', 'GRAM', 0.001],
  ['G', 'GRAM', 1],
  ['IU', 'INTERNATIONAL_UNIT', 0.000001],
  ['MU', 'INTERNATIONAL_UNIT', 1],
  ['UD', 'UNIT_DOSE', 1],
] as const;

export const smallTables: ReferenceTables = {
  atc: CODES.map((code) => ({
    code,
    name: `name of ${code}`,
    level: 5,
    atc_class: null,
    am_class: null,
  })),
  ddd: DOSES.map(([atc5, roa, salt, ddd, ddd_unit]) => ({
    atc5,
    roa,
    salt,
    ddd,
    ddd_unit,
    notes: null,
  })),
  aware: GROUPS.map(([atc5, roa, awr]) => ({ atc5, roa, awr })),
  combinations: COMBINATIONS.map(([comb_code, route, ddd, ddd_unit]) => ({
    comb_code,
    atc5: comb_code.slice(0, 7),
    route,
    ddd,
    ddd_unit,
    form: null,
    substances: null,
    ddd_info: null,
    example: null,
  })),
  conversions: ['J01CE01', 'J01CE08'].map((atc5) => ({
    atc5,
    roa: 'P',
    salt: null,
    unit_from: 'MU',
    unit_to: 'G',
    factor: 0.6,
  })),
  units: UNITS.map(([unit, unit_family, base_conv]) => ({
    unit,
    unit_family,
    base_conv,
    use_packsize: null,
    use_strength: true,
    use_packcontent: null,
  })),
  salts: ['XXXX', 'ESUC', 'HIPP'].map((code) => ({
    code,
    name: code,
    atc5: null,
    information: null,
  })),
  routes: [
    { code: 'O', name: 'Oral' },
    { code: 'P', name: 'Parenteral' },
  ],
  ddd_changes: [
    {
      atc5: 'J01CA04',
      roa: 'O',
      year: 2019,
      old_ddd: 1,
      old_unit: 'G',
      new_ddd: 1.5,
      new_unit: 'G',
    },
  ],
  atc_changes: [
    { old_atc: 'J05AX12', new_atc: 'J05AJ03', change: 'SUPERSEDED', year: 2021, name: null },
  ],
};

export const smallIndex = createReference(smallTables);
