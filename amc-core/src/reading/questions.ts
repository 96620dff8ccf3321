import { createFinding, type Finding, type FindingParams, type Place } from '../findings/finding';

/** A doubt that can move the figure. Its text is `answer_needed.<variant>`, and a choice's `….<choice>`. */
export interface Question extends Partial<Place> {
  /** Under which the reply stands among the answers. */
  key: string;
  variant: string;
  choices: readonly string[];
  params?: FindingParams;
}

export function ask({ key, variant, choices, params, ...place }: Question): Finding {
  return {
    ...createFinding('answer_needed', place, params, variant),
    field: `answers.${key}`,
    choices: [...choices],
  };
}

/** An answer under such a key holds for one file, and is not saved with its mapping. */
export function isForOneFile(key: string): boolean {
  return key.startsWith('file:');
}
