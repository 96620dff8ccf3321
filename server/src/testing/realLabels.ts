// Scores the label reader on real labels. Their contents are model-labelled.
import { createLabelReader, readBrandTable } from '@amc-portal/amc-core';
import type { Brand, LabelReading, ReferenceTables } from '@amc-portal/amc-core';

export type RealLabel = Record<
  'source' | 'label' | 'in_scope' | 'atc5' | 'route' | 'ingredient',
  string
> &
  Record<'content_per_package' | 'content_per_item' | 'content_unit', string>;

export const CONDITIONS = ['alone', 'ingredients', 'register', 'names'] as const;
export type Condition = (typeof CONDITIONS)[number];

export interface Judged {
  line: RealLabel;
  reading: LabelReading;
  isRight: boolean;
  /** Sure, and against something that the list states. */
  isWronglySure: boolean;
}

const BASE_UNITS: Record<string, [number, string]> = { MG: [1e-3, 'G'], IU: [1e-6, 'MU'] };

function hasContent(line: RealLabel, reading: LabelReading): boolean {
  const { strength, strengthUnit, volume, concentrationVolume, packsize } = reading;
  if (line.content_per_package === 'ambiguous') return reading.confidence !== 'sure';
  const wanted = Number(line.content_per_package || line.content_per_item);
  if (!wanted) return true;
  const [scale, unit] = BASE_UNITS[strengthUnit ?? ''] ?? [1, strengthUnit];
  const ofItem =
    (strength ?? NaN) * scale * (concentrationVolume ? (volume ?? NaN) / concentrationVolume : 1);
  const content = line.content_per_package ? ofItem * (packsize ?? NaN) : ofItem;
  return unit === line.content_unit && Math.abs(content / wanted - 1) < 0.005;
}

/** `names` is a register that has only each label's words before its first number or comma. */
function registerOf(lines: readonly RealLabel[], condition: Condition): Brand[] {
  if (condition === 'alone' || condition === 'ingredients') return [];
  const nameOf = (label: string): string =>
    condition === 'names' ? `${label.split(/\s\(?\d|,/)[0]} 7 mg tablets x 3` : label;
  const rows = lines.map(({ label, ingredient }) => [nameOf(label), ingredient]);
  return readBrandTable([{ name: null, rows: [['Brand name', 'Ingredients'], ...rows] }]).brands;
}

export function judge(
  tables: ReferenceTables,
  lines: readonly RealLabel[],
  condition: Condition,
): Judged[] {
  return [...new Set(lines.map(({ source }) => source))].flatMap((source) => {
    const own = lines.filter((line) => line.source === source);
    const read = createLabelReader(tables, [], registerOf(own, condition));
    return own.map((line) => {
      const reading = read(line.label, {}, condition === 'ingredients' ? line.ingredient : '');
      const isRight =
        line.in_scope === 'yes' &&
        reading.atc5 === line.atc5 &&
        reading.route === line.route &&
        hasContent(line, reading);
      return { line, reading, isRight, isWronglySure: reading.confidence === 'sure' && !isRight };
    });
  });
}

export function score(judged: readonly Judged[]): Record<string, number> {
  const counted = judged.filter(({ line }) => line.in_scope === 'yes');
  const others = judged.filter(({ line }) => line.in_scope !== 'yes');
  return {
    antimicrobials: counted.length,
    right: counted.filter(({ isRight }) => isRight).length,
    sure: judged.filter(({ reading }) => reading.confidence === 'sure').length,
    wronglySure: judged.filter(({ isWronglySure }) => isWronglySure).length,
    calledOutOfScope: counted.filter(({ reading }) => reading.isOutOfScope).length,
    others: others.length,
    othersOutOfScope: others.filter(({ reading }) => reading.isOutOfScope).length,
  };
}
