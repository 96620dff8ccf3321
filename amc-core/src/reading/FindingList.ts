import {
  createFinding,
  SEVERITIES,
  type Finding,
  type FindingCode,
  type FindingParams,
  type Place,
} from '../findings/finding';

/** One error refuses a file, so listing more than anyone will mend only costs memory. */
export const MAX_ERRORS = 10_000;
const MAX_QUOTED_LENGTH = 80;

export class FindingList {
  readonly items: Finding[] = [];
  errorCount = 0;

  get isFull(): boolean {
    return this.errorCount >= MAX_ERRORS;
  }

  /** An error that an upload field or a mapping's field can answer. */
  ask(question: Finding, field: string, choices?: string[]): void {
    this.errorCount += 1;
    this.items.push({ ...question, field, choices });
  }

  add(
    code: FindingCode,
    place: Partial<Place>,
    params: FindingParams = {},
    variant?: string,
  ): void {
    if (SEVERITIES[code] === 'error') {
      this.errorCount += 1;
      if (this.errorCount > MAX_ERRORS) return;
    }
    const { value } = params;
    const isLong = typeof value === 'string' && value.length > MAX_QUOTED_LENGTH;
    const shown = isLong ? { ...params, value: `${value.slice(0, MAX_QUOTED_LENGTH)}…` } : params;
    this.items.push(createFinding(code, place, shown, variant));
  }
}
