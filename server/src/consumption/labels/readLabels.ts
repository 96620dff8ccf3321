import type { LabelResult } from '@amc-portal/shared-sdk/contract';
import { ApiError, translatorFor } from '../../platform';
import type { Database } from '../../platform';
import { describeReading } from './describeReading';
import { loadLabelReader } from './loadLabelReader';

interface LabelsRequest {
  country: string | null;
  labels: string[];
  ingredients?: (string | null)[];
  language: string;
}

export async function readLabels(
  { read: db }: Database,
  { country, labels, ingredients, language }: LabelsRequest,
): Promise<LabelResult[]> {
  if (ingredients && ingredients.length !== labels.length)
    throw new ApiError(422, 'ingredients_not_aligned', {}, { field: 'ingredients' });
  const readLabel = await loadLabelReader(db, country);
  const t = translatorFor(language);
  return labels.map((label, index) =>
    describeReading(t, readLabel(label, {}, ingredients?.[index] ?? undefined)),
  );
}
