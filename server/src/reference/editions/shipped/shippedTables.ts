import { atcClassOf } from '@amc-portal/amc-core';
import type {
  AtcChangeLine,
  AtcLine,
  AwareLine,
  CombinationLine,
  ConversionLine,
  DddChangeLine,
  DddLine,
  ReferenceTables,
  UnitLine,
} from '@amc-portal/amc-core';
import { CODE_CHANGES, DOSE_CHANGES } from './values/changes';
import { CONVERSIONS, ROUTES, SALTS, UNITS } from './values/codeLists';
import { COMBINATIONS } from './values/combinations';
import { SUBSTANCES } from './values/substances';

export { INDEX_YEAR as SHIPPED_INDEX_YEAR } from './values/substances';

const ATC_CODE_LENGTHS = [1, 3, 4, 5, 7];

function linesOf(text: string): string[][] {
  return text
    .trim()
    .split('\n')
    .map((line) => line.split('|'));
}

/** The words of each item of a list such as `O 1.5 G, P 3 G`. */
function itemsOf(cell: string | undefined): string[][] {
  return cell ? cell.split(', ').map((item) => item.split(' ')) : [];
}

function atcLine([code = '', name = '', amClass]: string[]): AtcLine {
  const level = ATC_CODE_LENGTHS.indexOf(code.length) + 1;
  return {
    code,
    name,
    level,
    atc_class: level === 5 ? atcClassOf(code) : null,
    am_class: (amClass ?? null) as AtcLine['am_class'],
  };
}

function dddLines([atc5 = '', , , doses]: string[]): DddLine[] {
  return itemsOf(doses).map(([use = '', ddd, unit = '', basis = null]) => {
    const [roa = '', salt = null] = use.split('/');
    return { atc5, roa, salt, ddd: Number(ddd), ddd_unit: unit, notes: basis };
  });
}

function awareLines([atc5 = '', , , , groups]: string[]): AwareLine[] {
  return itemsOf(groups).map(([awr, roa = null]) => ({ atc5, roa, awr: awr as AwareLine['awr'] }));
}

function combinationLine([code = '', dose = '', form, content]: string[]): CombinationLine {
  const [route = '', ddd, unit = ''] = dose.split(' ');
  return {
    comb_code: code,
    atc5: code.slice(0, code.indexOf('_')),
    form: form ?? null,
    route,
    substances: content ?? null,
    ddd: Number(ddd),
    ddd_unit: unit,
    ddd_info: null,
    example: null,
  };
}

function conversionLine([use = '', from = '', to = '']: string[]): ConversionLine {
  const [atc5 = '', roa = ''] = use.split(' ');
  const [factor, unit = ''] = to.split(' ');
  return { atc5, roa, salt: null, unit_from: from, unit_to: unit, factor: Number(factor) };
}

function unitLine([unit = '', family = '', size, uses = '']: string[]): UnitLine {
  return {
    unit,
    unit_family: family,
    use_packsize: uses.includes('packsize'),
    use_strength: uses.includes('strength'),
    use_packcontent: uses.includes('packcontent'),
    base_conv: Number(size),
  };
}

function doseChangeLine([year, use = '', before = '', after = '']: string[]): DddChangeLine {
  const [atc5 = '', roa = ''] = use.split(' ');
  const [oldDdd, oldUnit = ''] = before.split(' ');
  const [newDdd, newUnit = ''] = after.split(' ');
  return {
    atc5,
    roa,
    year: Number(year),
    old_ddd: Number(oldDdd),
    old_unit: oldUnit,
    new_ddd: Number(newDdd),
    new_unit: newUnit,
  };
}

function codeChangeLine([year, change, oldCode = '', newCode, name]: string[]): AtcChangeLine {
  return {
    old_atc: oldCode,
    new_atc: newCode || null,
    change: change as AtcChangeLine['change'],
    year: Number(year),
    name: name ?? null,
  };
}

const substances = linesOf(SUBSTANCES);

/** Every antimicrobial that GLASS covers: the tables that a new portal starts with. */
export const shippedTables: ReferenceTables = {
  atc: substances.map(atcLine),
  ddd: substances.flatMap(dddLines),
  aware: substances.flatMap(awareLines),
  combinations: linesOf(COMBINATIONS).map(combinationLine),
  conversions: linesOf(CONVERSIONS).map(conversionLine),
  units: linesOf(UNITS).map(unitLine),
  salts: linesOf(SALTS).map(([code = '', name = '', atc5, information = null]) => ({
    code,
    name,
    atc5: atc5 || null,
    information,
  })),
  routes: linesOf(ROUTES).map(([code = '', name = '']) => ({ code, name })),
  ddd_changes: linesOf(DOSE_CHANGES).map(doseChangeLine),
  atc_changes: linesOf(CODE_CHANGES).map(codeChangeLine),
};
