import { RIVAL_INGREDIENTS, type LabelFields } from '../labels/labelReading';
import type { RowContext } from '../reading/consumption/rowContext';
import { ATC5, parseCombination } from '../reading/cells/vocabularies';

export type LabelState = 'known' | 'skipped' | 'unknown';

/** A file's lines with one label. */
export interface LabelTally {
  label: string;
  state: LabelState;
  /** The first of them. */
  row: number;
  lines: number;
  /** In the file's own unit. */
  quantity: number;
  /** What the first line's other columns say of an unknown product. */
  known?: Partial<LabelFields>;
  /** What its lines give as the ingredients of an unknown product. */
  ingredients?: string;
}

export interface LabelCounts {
  labels: number;
  lines: number;
  quantity: number;
}

export function countLabels(tallies: readonly LabelTally[], state: LabelState): LabelCounts {
  const own = tallies.filter((tally) => tally.state === state);
  return {
    labels: own.length,
    lines: own.reduce((sum, { lines }) => sum + lines, 0),
    quantity: own.reduce((sum, { quantity }) => sum + quantity, 0),
  };
}

const MOST_RIVALS = 4;

/** Lines that share a label and differ in their ingredients keep its reading from being sure. */
export function noteIngredients(tally: LabelTally, cell: string): void {
  const text = cell.replace(/\s*[\r\n]\s*/g, '; ');
  if (text === '' || text === tally.ingredients) return;
  const texts = tally.ingredients?.split(RIVAL_INGREDIENTS) ?? [];
  if (texts.length < MOST_RIVALS && !texts.includes(text))
    tally.ingredients = [...texts, text].join(RIVAL_INGREDIENTS);
}

export function readKnownFields({ line, route, unit, salt }: RowContext): Partial<LabelFields> {
  const fields: LabelFields = {
    atc5: line.code('ATC5', ATC5),
    route: line.code('ROUTE_ADMIN', route),
    salt: line.salt('SALT', salt),
    combination: parseCombination(line.peek('COMBINATION')),
    strength: line.positive('STRENGTH'),
    strengthUnit: line.isFilled('STRENGTH') ? line.code('STRENGTH_UNIT', unit) : null,
    concentrationVolume: line.positive('CONCENTRATION_VOLUME'),
    volume: line.positive('VOLUME'),
    packsize: line.positive('PACKSIZE'),
  };
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null));
}
