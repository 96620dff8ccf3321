import { strataOverlap, type Stratum } from '../checks/strata';

export const SYSTEM_PARTS: Stratum[] = [
  { sector: 'PUB', level: 'C' },
  { sector: 'PUB', level: 'H' },
  { sector: 'PRI', level: 'C' },
  { sector: 'PRI', level: 'H' },
];

/** The parts of a health system that lines cover, so that GLO/T and its four parts compare as equal. */
export function systemPartsOf(lines: readonly Stratum[]): string[] {
  return SYSTEM_PARTS.filter((part) => lines.some((line) => strataOverlap(line, part))).map(
    ({ sector, level }) => `${sector}/${level}`,
  );
}
