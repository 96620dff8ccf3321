import type { Product, Suspicion } from '@amc-portal/amc-core';
import type { DismissalChoice, FixChoice, WarningReport } from '@amc-portal/shared-sdk/contract';
import { ApiError, assertPermission, found } from '../../platform';
import type { Change, Queries, Translator } from '../../platform';
import { findSubmission } from '../ledger/submissions';
import { describeWarning } from '../warnings/describeWarning';
import {
  assertNotDismissed,
  dismissalBy,
  insertDismissal,
  readDismissals,
} from '../warnings/dismissals';
import type { JudgedSuspicion } from '../warnings/findWarnings';
import { correctionsOf, statesOf } from '../warnings/fixChanges';
import type { Changed } from '../warnings/fixChanges';
import { logFix } from '../warnings/logWarning';
import { rankYears } from '../warnings/rankYears';
import { makeRoom } from './makeRoom';
import { placeSales } from './placeSales';
import type { PlacedSales } from './placeSales';
import { planUpload } from './planUpload';
import type { UploadPlan } from './planUpload';
import type { ReadUpload, UploadRequest } from './readUpload';
import { UploadDraft } from './UploadDraft';

export interface AppliedFix extends Changed<object> {
  suspicion: Suspicion;
  years: number[];
  corrections: Changed<Product>[];
}

/** The warnings of an upload, and what its sender decided about them. */
export interface UploadReview {
  /** Only a dry run lists them. */
  warnings?: JudgedSuspicion[];
  fixes: AppliedFix[];
  dismissals: { suspicion: Suspicion; reason: string }[];
}

/** Each fix must match the data as the earlier ones leave it, so that none is applied twice. */
function applyChoice(draft: UploadDraft, { year, key }: FixChoice, index: number): AppliedFix {
  const suspicion = draft.suspicionsOf(year).find((one) => one.key === key);
  if (!suspicion) throw new ApiError(409, 'fix_outdated', { year, number: index + 1 });
  const { fix } = suspicion;
  if (!fix) throw new ApiError(409, 'warning_without_fix');
  const obstacle = draft.obstacleTo(fix);
  if (obstacle === 'not_permitted') throw new ApiError(403, 'not_permitted');
  if (obstacle) throw new ApiError(409, 'fix_of_stored_rows', { year });
  const changes = draft.apply(fix);
  const years = new Set([year, ...changes.rows.map(({ after }) => after.year)]);
  return {
    suspicion,
    years: [...years].sort(),
    corrections: correctionsOf(fix, changes),
    ...statesOf(fix, changes),
  };
}

async function judgeYears(
  db: Queries,
  draft: UploadDraft,
  years: UploadPlan['years'],
  sales: PlacedSales,
): Promise<JudgedSuspicion[]> {
  const judged: JudgedSuspicion[][] = [];
  for (const { year, submission } of years.toReversed()) {
    const dismissals = await readDismissals(db, submission);
    judged.push(
      draft.suspicionsOf(year).map((one) => ({
        ...one,
        obstacle: one.fix && draft.obstacleTo(one.fix),
        dismissal: dismissals.get(one.key) ?? null,
      })),
    );
    draft.forgetSums(year);
    makeRoom(sales);
  }
  return rankYears(judged);
}

function dismissChoice(
  { actor }: UploadRequest,
  warnings: JudgedSuspicion[],
  { year, key, reason }: DismissalChoice,
): UploadReview['dismissals'][number] {
  const suspicion = warnings.find((one) => one.year === year && one.key === key);
  if (!suspicion) throw new ApiError(409, 'dismissal_outdated', { year });
  assertNotDismissed(suspicion.dismissal);
  suspicion.dismissal = dismissalBy(actor, reason);
  return { suspicion, reason };
}

/** The plan of an upload with its fixes applied. A real upload without decisions looks for nothing. */
export async function planWithWarnings(
  db: Queries,
  request: UploadRequest,
  { reading, file }: ReadUpload,
): Promise<{ plan: UploadPlan; sales: PlacedSales; review?: UploadReview }> {
  const { actor, dry_run, fixes: chosen = [], dismissals: dismissed = [] } = request;
  if (dismissed.length > 0) assertPermission(actor, 'change_submission');
  const sales = await placeSales(db, request, reading);
  const asGiven = await planUpload(db, request, file.sha256, sales);
  makeRoom(sales);
  if (!dry_run && chosen.length + dismissed.length === 0) return { plan: asGiven, sales };

  const draft = await UploadDraft.open(db, request, sales, asGiven);
  const fixes = chosen.map((choice, index) => applyChoice(draft, choice, index));
  const plan =
    fixes.length > 0 ? await planUpload(db, request, file.sha256, draft.toSales(asGiven)) : asGiven;
  const years = plan.years.filter(
    ({ year }) => dry_run || dismissed.some((one) => one.year === year),
  );
  const warnings = await judgeYears(db, draft, years, sales);
  const dismissals = dismissed.map((choice) => dismissChoice(request, warnings, choice));
  return { plan, sales, review: { warnings: dry_run ? warnings : undefined, fixes, dismissals } };
}

/** Call it once the upload's years are stored. */
export async function storeReview(
  work: Change,
  { actor, country }: UploadRequest,
  { fixes, dismissals }: UploadReview,
): Promise<void> {
  for (const { suspicion, years, before, after } of fixes) {
    logFix(work, country, suspicion, { before: { years, ...before }, after: { years, ...after } });
  }
  for (const { suspicion, reason } of dismissals) {
    const submission = found(await findSubmission(work.trx, country, suspicion.year));
    await insertDismissal(work, submission, suspicion, { actor, reason });
  }
}

export function reportWarnings(t: Translator, review: UploadReview | undefined): WarningReport {
  return {
    warnings: review?.warnings?.map((one) => describeWarning(t, one)),
    fixes: review?.fixes.map(({ suspicion, years }) => ({
      ...describeWarning(t, { ...suspicion, obstacle: null, dismissal: null }),
      years,
    })),
  };
}
