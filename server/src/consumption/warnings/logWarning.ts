import type { Suspicion } from '@amc-portal/amc-core';
import type { Change } from '../../platform';

export function subjectOf(country: string, { label, year }: Suspicion): string {
  return `${label ?? country} ${year}`;
}

export function logFix(
  { log }: Change,
  country: string,
  suspicion: Suspicion,
  { before, after }: { before: object; after: object },
): void {
  const { code } = suspicion;
  log({
    kind: 'warning',
    action: 'fix',
    subject: subjectOf(country, suspicion),
    country,
    before: { code, ...before },
    after: { code, ...after },
  });
}
