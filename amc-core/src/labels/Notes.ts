import type { LabelFields, LabelReason, LabelReasonCode } from './labelReading';

/** What a reading rests on, and what stands against it. */
export class Notes {
  readonly reasons: LabelReason[] = [];
  readonly doubts: (keyof LabelFields)[] = [];

  add(code: LabelReasonCode, params: LabelReason['params'] = {}): void {
    this.reasons.push({ code, params });
  }

  doubt(field: keyof LabelFields, code: LabelReasonCode, params?: LabelReason['params']): void {
    if (!this.doubts.includes(field)) this.doubts.push(field);
    this.add(code, params);
  }
}
