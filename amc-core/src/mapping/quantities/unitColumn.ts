import type { Questioner } from '../../reading/Questioner';
import { cellText } from '../../sheets/cell';
import { textKey } from '../../sheets/textKey';
import type { Mapping } from '../mapping';
import type { MappedTable } from '../openMappedTable';
import type { ColumnProfile } from '../profileColumns';
import { parseUnit, type UnitWord } from './unitWords';

const MAX_UNITS = 200;
const AGREEING: Record<NonNullable<Mapping['quantity_unit']>, UnitWord['kind'][]> = {
  packages: ['packages'],
  units: ['solids', 'units', 'bottles'],
  units_and_ml: ['solids', 'units', 'ml'],
};

/** Whether a column may say what each line counts. "mg" alone is the unit of a strength. */
export function holdsUnits(column: ColumnProfile): boolean {
  if (column.isNumeric || column.speaksOf('money', 'strength', 'ddd', 'form')) return false;
  const units = [...new Set(column.values)].map(parseUnit);
  const isStrength =
    column.share((value) => /^(?:mg|g|mcg|iu|ui|mu|miu|ud)(?:\/.*)?$/i.test(value)) > 0.5;
  if (isStrength && column.values.some((value) => !/^g$/i.test(value))) return false;
  if (column.speaksOf('unit', 'count')) return units.some(Boolean);
  // Tablets and vials alone are dosage forms.
  const kinds = new Set(units.map((unit) => (unit?.holds ? 'sized' : unit?.kind)));
  const hasMeasure =
    kinds.has('packages') ||
    kinds.has('strips') ||
    column.values.some((value) => /^ml$/i.test(value));
  return column.mostly(parseUnit) && hasMeasure && kinds.size > 1;
}

/** The position of an unmapped column of units, once it is said to count. One that agrees is not asked about. */
export function findUnitColumn(
  { sheet, index, headers, mapping }: Pick<MappedTable, 'sheet' | 'index' | 'headers' | 'mapping'>,
  unmapped: readonly ColumnProfile[],
  questions: Questioner,
): number | undefined {
  const agreeing = mapping.quantity_unit ? AGREEING[mapping.quantity_unit] : [];
  for (const { header } of unmapped.filter(holdsUnits)) {
    const position = headers.indexOf(header);
    const values = new Set<string>();
    sheet.rows.forEach((cells, at) => {
      const text = at > index && values.size < MAX_UNITS ? cellText(cells?.[position]) : '';
      if (text !== '' && text !== header) values.add(text);
    });
    const units = [...values].map(parseUnit);
    const agrees = (unit: UnitWord | null): boolean =>
      unit?.factor === 1 && agreeing.includes(unit.kind);
    if (units.every(agrees) || units.every((unit) => unit?.kind === 'vague')) continue;
    const reply = questions.reply({
      key: `unit_column:${textKey(header)}`,
      variant: 'unit_column',
      choices: ['heed', 'ignore'],
      ...{ sheet: sheet.name, row: index + 1, column: header },
      params: { column: header, values: [...values].slice(0, 6).join(', ') },
    });
    if (reply === 'heed') return position;
  }
  return undefined;
}
