import { NO_ATC_CODE, NO_COMBINATION_CODE } from '../codes/codes';
import type { LeftOutCode } from '../findings/finding';
import type { Reference } from '../reference/reference';
import type { Substance } from '../rows/row';

export interface DoseLine {
  ddd: number;
  ddd_unit: string;
}

/** The table line that holds the DDD of a substance with a current code, or why there is none. */
export function findDose(substance: Substance, reference: Reference): DoseLine | LeftOutCode {
  const { atc5, route, salt, combination } = substance;
  if (atc5 === NO_ATC_CODE) return 'no_ddd';
  if (!reference.hasAtc(atc5)) return 'atc_unknown';
  if (combination === NO_COMBINATION_CODE) return 'no_ddd';
  if (!combination) return usable(reference.ddd(atc5, route, salt));

  const line = reference.combination(combination);
  if (!line) return 'combination_unknown';
  if (reference.currentAtc(line.atc5) !== atc5 || line.route !== route) {
    return 'combination_mismatch';
  }
  return usable(line);
}

function usable(line: DoseLine | null): DoseLine | 'no_ddd' {
  return line && line.ddd > 0 ? line : 'no_ddd';
}
