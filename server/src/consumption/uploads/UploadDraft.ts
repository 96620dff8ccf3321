import { applyFix, applyPopulationFix, calculateRow, getOrCreate } from '@amc-portal/amc-core';
import type { Fix, Population, Reference, Suspicion, YearFacts } from '@amc-portal/amc-core';
import type { FixObstacle } from '@amc-portal/shared-sdk/contract';
import { can } from '../../platform';
import type { Queries } from '../../platform';
import { isSameCoverage, readPopulations, withChanges } from '../../reference';
import { underEdition } from '../ledger/checkAgainstKept';
import type { CalculatedRow } from '../ledger/rows';
import { loadFinder, readYearBefore } from '../warnings/findWarnings';
import type { Finder } from '../warnings/findWarnings';
import { changesOf } from '../warnings/fixChanges';
import type { FixChanges } from '../warnings/fixChanges';
import type { UploadPlan } from './planUpload';
import type { Reading, UploadRequest } from './readUpload';

interface DraftYear {
  added: CalculatedRow[];
  kept: CalculatedRow[];
  populations: Population[];
}

/** The years of an upload as they would be once stored, on which fixes are tried one by one. */
export class UploadDraft {
  private readonly years = new Map<number, DraftYear>();
  private readonly storedYears = new Map<number, YearFacts | null>();
  /** The checks remember their sums for each of these objects. */
  private readonly facts = new Map<number, YearFacts>();

  private constructor(
    private readonly request: UploadRequest,
    private readonly reading: Reading,
    private readonly reference: Reference,
    private readonly find: Finder,
  ) {}

  static async open(
    db: Queries,
    request: UploadRequest,
    reading: Reading,
    { edition, years }: UploadPlan,
  ): Promise<UploadDraft> {
    const { reference } = edition;
    const draft = new UploadDraft(request, reading, reference, await loadFinder(db, reference));
    for (const { year, submission, added, kept, populationChanges } of years) {
      draft.years.set(year, {
        added,
        kept: submission?.edition_id === edition.id ? kept : underEdition(kept, reference),
        populations: withChanges(
          await readPopulations(db, request.country, year),
          populationChanges,
        ),
      });
      if (!years.some((other) => other.year === year - 1)) {
        draft.storedYears.set(year - 1, await readYearBefore(db, request.country, year));
      }
    }
    return draft;
  }

  suspicionsOf(year: number): Suspicion[] {
    const facts = this.factsOf(year);
    const before = this.factsOf(year - 1) ?? this.storedYears.get(year - 1) ?? null;
    return facts ? this.find(facts, before) : [];
  }

  /** Undoing the upload could not take back a change to rows that were there before it. */
  obstacleTo(fix: Fix): FixObstacle | null {
    const { kept = [], populations = [] } = this.years.get(fix.year) ?? {};
    const changes = changesOf(fix, { rows: kept, populations });
    if (changes.rows.length > 0) return 'stored_rows';
    const isOfFile = changes.populations.every(({ before }) =>
      this.reading.populations.some((given) => isSameCoverage(given, before)),
    );
    return isOfFile || can(this.request.actor, 'change_totalpopulation') ? null : 'not_permitted';
  }

  /** A file describes a product once for all its years, so a new description holds for them all. */
  apply(fix: Fix): FixChanges {
    const all: FixChanges[] = [];
    this.facts.clear();
    for (const [year, draft] of this.years) {
      const own = fix.kind === 'change_product' ? { ...fix, year } : fix;
      if (own.year !== year) continue;
      all.push(changesOf(own, { rows: draft.added, populations: draft.populations }));
      draft.added = draft.added.map((one) => {
        const row = applyFix(one.row, own);
        return row === one.row ? one : { row, result: calculateRow(row, this.reference) };
      });
      draft.populations = draft.populations.map((line) => applyPopulationFix(line, own));
    }
    return {
      rows: all.flatMap(({ rows }) => rows),
      populations: all.flatMap(({ populations }) => populations),
    };
  }

  /** The file as if it had been right from the start. */
  toReading(plan: UploadPlan): Reading {
    const fixed = new Map(
      plan.years.flatMap(({ year, added }) =>
        added.map(({ row }, index) => [row, this.years.get(year)?.added[index]?.row] as const),
      ),
    );
    return {
      ...this.reading,
      rows: this.reading.rows.map((row) => fixed.get(row) ?? row),
      populations: [...this.years.values()].flatMap(({ populations }) => populations),
    };
  }

  private factsOf(year: number): YearFacts | undefined {
    const draft = this.years.get(year);
    if (!draft) return undefined;
    const { kept, added, populations } = draft;
    return getOrCreate(this.facts, year, () => ({ year, rows: [...kept, ...added], populations }));
  }
}
