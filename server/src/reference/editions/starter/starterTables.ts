// ATC codes, names and DDDs: © WHO Collaborating Centre for Drug Statistics Methodology, Oslo.
// AWaRe groups, combinations and conversions: © World Health Organization, CC BY-NC-SA 3.0 IGO.
// These values are for non-commercial use and do not take the project's licence. WHO did not
// make this selection and is not responsible for it.

import {
  atcClassOf,
  type AtcLine,
  type AwareLine,
  type DddLine,
  type ReferenceTables,
} from '@amc-portal/amc-core';
import { ATC_GROUPS } from './atcGroups';
import { ATC_CHANGES, DDD_CHANGES } from './changes';
import { CONVERSIONS, ROUTE_LINES, SALTS, UNITS } from './codeLists';
import { COMBINATIONS } from './combinations';
import { SUBSTANCES, type StarterSubstance } from './substances';

export const STARTER_INDEX_YEAR = 2025;

type Entry = [code: string, substance: StarterSubstance];

const substances = Object.entries(SUBSTANCES);

/** The most used antibacterials, which a new portal has until WHO's full index is imported. */
export const starterTables: ReferenceTables = {
  atc: [...Object.entries(ATC_GROUPS).map(groupLine), ...substances.map(substanceLine)].sort(
    (a, b) => a.code.localeCompare(b.code, 'en'),
  ),
  ddd: substances.flatMap(dddLines),
  aware: substances.flatMap(awareLines),
  combinations: COMBINATIONS,
  conversions: CONVERSIONS,
  units: UNITS,
  salts: SALTS,
  routes: ROUTE_LINES,
  ddd_changes: DDD_CHANGES,
  atc_changes: ATC_CHANGES,
};

function groupLine([code, name]: [string, string]): AtcLine {
  // Levels 1 to 4 have 1, 3, 4 and 5 characters.
  return { code, name, level: Math.max(1, code.length - 1), atc_class: null, am_class: null };
}

function substanceLine([code, [name]]: Entry): AtcLine {
  return { code, name, level: 5, atc_class: atcClassOf(code), am_class: 'ATB' };
}

function dddLines([atc5, [, , doses]]: Entry): DddLine[] {
  return Object.entries(doses).map(([key, dose]) => {
    const [roa = key, salt = null] = key.split('/');
    const [ddd, unit = 'G'] = String(dose).split(' ');
    return { atc5, roa, salt, ddd: Number(ddd), ddd_unit: unit, notes: null };
  });
}

function awareLines([atc5, [, aware]]: Entry): AwareLine[] {
  if (aware === null) return [];
  if (typeof aware === 'string') return [{ atc5, roa: null, awr: aware }];
  return Object.entries(aware).map(([roa, awr]) => ({ atc5, roa, awr }));
}
