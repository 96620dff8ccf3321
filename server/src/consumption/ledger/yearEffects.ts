import { extentOf, slicesOf } from '@amc-portal/amc-core';
import type { CoveredLine } from '@amc-portal/amc-core';
import type { YearEffects } from '@amc-portal/shared-sdk/contract';
import type { Transaction } from '../../platform';
import { effectOn, headlineOf } from './headline';
import type { Submission } from './submissions';
import { readSummary } from './summary';

// Sums in another order differ in their last digits.
const TOLERANCE = 1e-9;

function figuresOf(lines: readonly CoveredLine[]): Map<string, number | null> {
  const { access_share, left_out } = headlineOf(lines);
  const figures = new Map(
    Object.entries({ access_share, left_out, months: extentOf(lines).months }),
  );
  for (const { code, ddd, did } of slicesOf(lines, ({ atc5, route, aware }) =>
    [atc5, route, aware].join(),
  )) {
    figures.set(`${code} DDD`, ddd).set(`${code} DID`, did);
  }
  return figures;
}

/** Whether any figure differs, in any class of antimicrobials. */
export function haveMoved(before: readonly CoveredLine[], after: readonly CoveredLine[]): boolean {
  const [old, fresh] = [figuresOf(before), figuresOf(after)];
  return [...old.keys(), ...fresh.keys()].some((key) => {
    const [a = null, b = null] = [old.get(key), fresh.get(key)];
    return a === null || b === null ? a !== b : Math.abs(a - b) > TOLERANCE * Math.abs(a);
  });
}

/** Notes the years that a change to a country's sources or products touches. */
export class YearWatch {
  private readonly before = new Map<number, { submission: Submission; lines: CoveredLine[] }>();
  private readonly lockedYears = new Set<number>();

  constructor(private readonly trx: Transaction) {}

  /** Call it before the year changes. */
  async watch(submission: Submission): Promise<void> {
    if (!this.before.has(submission.id))
      this.before.set(submission.id, {
        submission,
        lines: await readSummary(this.trx, submission),
      });
  }

  /** A locked year keeps its figures, and is listed for its reviewer. */
  async markOutdated({ id, year }: Submission): Promise<void> {
    this.lockedYears.add(year);
    await this.trx
      .updateTable('submissions')
      .set({ is_outdated: 1 })
      .where('id', '=', id)
      .execute();
  }

  async effects(): Promise<YearEffects> {
    const years: YearEffects['years'] = [];
    for (const { submission, lines } of this.before.values()) {
      const after = await readSummary(this.trx, submission);
      if (haveMoved(lines, after)) years.push(effectOn(submission, lines, after));
    }
    return {
      years: years.sort((a, b) => a.year - b.year),
      locked_years: [...this.lockedYears].sort(),
    };
  }
}
