import {
  applyFix,
  applyPopulationFix,
  blocksTouchedBy,
  calculateRow,
  getOrCreate,
  groupBy,
  NO_ROWS,
  restateRows,
  withLevels,
} from '@amc-portal/amc-core';
import type {
  Fix,
  Level,
  PackedRows,
  Reference,
  Suspicion,
  YearBasis,
  YearFacts,
} from '@amc-portal/amc-core';
import type { FixObstacle } from '@amc-portal/shared-sdk/contract';
import { can } from '../../platform';
import type { Queries } from '../../platform';
import { coversSamePeople } from '../../reference';
import { readPackedRows } from '../ledger/packed/readPackedRows';
import type { CalculatedRow } from '../ledger/rows';
import { loadFinder, readYearBefore } from '../warnings/findWarnings';
import type { Finder } from '../warnings/findWarnings';
import { changesOf } from '../warnings/fixChanges';
import type { FixChanges } from '../warnings/fixChanges';
import type { PlacedSales } from './placeSales';
import type { UploadPlan, YearPlan } from './planUpload';
import type { UploadRequest } from './readUpload';

interface DraftYear {
  added: readonly CalculatedRow[];
  kept: PackedRows;
  basis: YearBasis;
}

async function readKept(
  db: Queries,
  { submission, removal }: YearPlan,
  edition: UploadPlan['edition'],
): Promise<PackedRows> {
  if (!submission) return NO_ROWS;
  const gone = new Set(
    removal.changes.flatMap(({ ids, levelsAfter }) => (levelsAfter.length === 0 ? ids : [])),
  );
  const { articles, blocks } = await readPackedRows(db, submission, gone);
  const changes = groupBy(removal.changes, ({ deliveryId, months }) => `${deliveryId}|${months}`);
  const left = blocks.flatMap((block) => {
    const own = changes.get(`${block.deliveryId}|${block.months}`);
    if (!own) return block;
    const levels = new Map<number, readonly Level[]>();
    for (const { ids, levelsAfter } of own) for (const id of ids) levels.set(id, levelsAfter);
    return withLevels(block, (id) => levels.get(id));
  });
  const kept = { articles, blocks: left.filter(({ levels }) => levels.length > 0) };
  return submission.edition_id === edition.id ? kept : restateRows(kept, edition.reference);
}

/** The years of an upload as they would be once stored, on which fixes are tried one by one. */
export class UploadDraft {
  private readonly years = new Map<number, DraftYear>();
  private readonly storedYears = new Map<number, YearFacts | null>();
  /** The checks remember their sums for each of these objects. */
  private readonly facts = new Map<number, YearFacts>();

  private constructor(
    private readonly request: UploadRequest,
    private readonly sales: PlacedSales,
    private readonly reference: Reference,
    private readonly find: Finder,
  ) {}

  static async open(
    db: Queries,
    request: UploadRequest,
    sales: PlacedSales,
    { edition, years }: UploadPlan,
  ): Promise<UploadDraft> {
    const { reference } = edition;
    const draft = new UploadDraft(request, sales, reference, await loadFinder(db, reference));
    for (const plan of years) {
      const { year, file, after } = plan;
      draft.years.set(year, {
        added: file.rows,
        kept: await readKept(db, plan, edition),
        basis: after.basis,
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

  /** The sums of every year together would take more memory than the file's rows. */
  forgetSums(year: number): void {
    this.facts.delete(year);
  }

  /** Undoing the upload could not take back a change to rows that were there before it. */
  obstacleTo(fix: Fix): FixObstacle | null {
    const { kept = NO_ROWS, basis = { populations: [] } } = this.years.get(fix.year) ?? {};
    if (blocksTouchedBy(kept, fix).length > 0) return 'stored_rows';
    const changes = changesOf(fix, { rows: [], basis });
    const isOfFile = changes.populations.every(({ before }) =>
      this.sales.populations.some((given) => coversSamePeople(given, before)),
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
      all.push(changesOf(own, { rows: draft.added, basis: draft.basis }));
      draft.added = draft.added.map((one) => {
        const row = applyFix(one.row, own);
        return row === one.row ? one : { row, result: calculateRow(row, this.reference) };
      });
      const populations = draft.basis.populations.map((line) => applyPopulationFix(line, own));
      draft.basis = { ...draft.basis, populations };
    }
    return {
      rows: all.flatMap(({ rows }) => rows),
      populations: all.flatMap(({ populations }) => populations),
    };
  }

  /** The file as if it had been right from the start. */
  toSales(plan: UploadPlan): PlacedSales {
    const fixed = new Map(
      plan.years.flatMap(({ year, file }) =>
        file.rows.map(({ row }, index) => [row, this.years.get(year)?.added[index]?.row] as const),
      ),
    );
    return {
      ...this.sales,
      rows: this.sales.rows.map((row) => fixed.get(row) ?? row),
      populations: [...this.years.values()].flatMap(({ basis }) => basis.populations),
    };
  }

  private factsOf(year: number): YearFacts | undefined {
    const draft = this.years.get(year);
    if (!draft) return undefined;
    const { kept, added, basis } = draft;
    return getOrCreate(this.facts, year, () => ({ year, rows: added, stored: kept, basis }));
  }
}
