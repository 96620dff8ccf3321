import type { Dismissal, Warning } from '@amc-portal/shared-sdk/contract';
import { useState } from 'react';

export interface PendingDismissals {
  /** By the key of the warning. */
  byKey: ReadonlyMap<string, Dismissal>;
  /** For the upload's form. */
  field: string | undefined;
  set: (key: string, dismissal: Dismissal | null) => void;
}

/**
 * Dismissals made in a preview. They change no figure, so the file is not sent again for them.
 * One whose warning has changed since, as after a fix, lapses: that warning shows as open.
 */
export function usePendingDismissals(warnings: Warning[] = []): PendingDismissals {
  const [made, setMade] = useState<Record<string, Dismissal | null>>({});
  const live = warnings.flatMap(({ year, key, dismissal: stored }) => {
    const dismissal = made[key];
    return dismissal && !stored ? [{ year, key, dismissal }] : [];
  });
  const sent = live.map(({ year, key, dismissal }) => ({ year, key, reason: dismissal.reason }));
  return {
    byKey: new Map(live.map(({ key, dismissal }) => [key, dismissal])),
    field: sent.length > 0 ? JSON.stringify(sent) : undefined,
    set: (key, dismissal) => setMade((earlier) => ({ ...earlier, [key]: dismissal })),
  };
}
