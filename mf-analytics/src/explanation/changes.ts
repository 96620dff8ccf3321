import type { ExplainedChange, YearChange } from '@amc-portal/shared-sdk/contract';

/** Less than this shows as 0.00. */
const LEAST_SHOWN = 0.005;

export function isNoticeable(did: number): boolean {
  return Math.abs(did) >= LEAST_SHOWN;
}

export function changeOf({ from, to }: YearChange): number {
  return (to.did ?? 0) - (from.did ?? 0);
}

/** The part of a change that is more or less medicine, and not another way of counting it. */
export function salesChangeOf({ parts }: Pick<ExplainedChange, 'parts'>): number {
  return parts.volume + parts.new + parts.gone;
}
