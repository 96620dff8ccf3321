import { ACCESS_TARGETS, ROUNDING_TOLERANCE } from './indicators';

const MOST_DIGITS = 10;

/** Whether a share is at least its target. */
export function meetsTarget(share: number, target: number): boolean {
  return share >= target - ROUNDING_TOLERANCE;
}

/**
 * The decimals that a percentage needs so as not to pass for a target that it differs from: 69.96%
 * needs 2. Its distance from the target, in points, needs as many.
 */
export function shareDigits(
  share: number,
  targets: readonly number[] = Object.values(ACCESS_TARGETS),
): number {
  const distances = targets.map((target) => Math.abs(share - target));
  const nearest = Math.min(...distances.filter((distance) => distance > ROUNDING_TOLERANCE));
  let digits = 1;
  while (digits < MOST_DIGITS && nearest <= 0.005 / 10 ** digits + ROUNDING_TOLERANCE) digits += 1;
  return digits;
}

/** A share as a percentage for a message, rounded no further than its targets allow. */
export function roundedPercent(share: number, targets: readonly number[]): number {
  const scale = 10 ** shareDigits(share, targets);
  return Math.round(share * 100 * scale) / scale;
}
