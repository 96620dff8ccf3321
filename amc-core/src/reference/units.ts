import type { UnitLine } from './tables';

export interface Unit {
  /** The unit that its family is counted in: G, MU or UD. Equal bases mean one family. */
  base: string;
  /** One of this unit in the base unit. */
  scale: number;
}

export function indexUnits(lines: readonly UnitLine[]): Map<string, Unit> {
  const units = new Map<string, Unit>();
  for (const line of lines) {
    if (!(line.base_conv > 0)) continue;
    const base = lines.find(
      (other) => other.unit_family === line.unit_family && other.base_conv === 1,
    );
    units.set(line.unit, { base: base?.unit ?? line.unit_family, scale: line.base_conv });
  }
  // MU and MIU are two spellings of a million international units; WHO's table lists one.
  const million = units.get('MU') ?? units.get('MIU');
  if (million) units.set('MU', million).set('MIU', million);
  return units;
}
