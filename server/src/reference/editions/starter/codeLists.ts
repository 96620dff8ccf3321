import type { ConversionLine, RouteLine, SaltLine, UnitLine } from '@amc-portal/amc-core';

export const ROUTE_LINES: RouteLine[] = [
  { code: 'O', name: 'Oral' },
  { code: 'P', name: 'Parenteral' },
  { code: 'R', name: 'Rectal' },
  { code: 'IP', name: 'Inhalation powder' },
  { code: 'IS', name: 'Inhalation solution' },
];

export const SALTS: SaltLine[] = [
  { code: 'XXXX', name: 'Default', atc5: null, information: 'The same as an empty cell' },
  { code: 'ESUC', name: 'Ethylsuccinate', atc5: 'J01FA01', information: 'Erythromycin tablets' },
  { code: 'HIPP', name: 'Hippurate', atc5: 'J01XX05', information: 'Methenamine' },
  { code: 'MAND', name: 'Mandelate', atc5: 'J01XX05', information: 'Methenamine' },
  { code: 'LIPO', name: 'Lipid formulation', atc5: 'J02AA01', information: 'Amphotericin B' },
];

export const UNITS: UnitLine[] = [
  unit('G', 'GRAM', 1),
  unit('MG', 'GRAM', 0.001),
  unit('MU', 'INTERNATIONAL_UNIT', 1),
  unit('IU', 'INTERNATIONAL_UNIT', 0.000001),
  unit('UD', 'UNIT_DOSE', 1),
];

export const CONVERSIONS: ConversionLine[] = [
  gramsPerMillionUnits('J01CE01', 'P', 0.6),
  gramsPerMillionUnits('J01CE02', 'O', 0.625),
  gramsPerMillionUnits('J01CE08', 'P', 0.6),
  gramsPerMillionUnits('J01CE09', 'P', 1),
  gramsPerMillionUnits('J01CE30', 'P', 0.625),
  gramsPerMillionUnits('J01FA02', 'O', 0.3125),
];

function unit(code: string, family: string, inBaseUnit: number): UnitLine {
  return {
    unit: code,
    unit_family: family,
    use_packsize: false,
    use_strength: true,
    use_packcontent: inBaseUnit === 1,
    base_conv: inBaseUnit,
  };
}

function gramsPerMillionUnits(atc5: string, roa: string, factor: number): ConversionLine {
  return { atc5, roa, salt: null, unit_from: 'MU', unit_to: 'G', factor };
}
