import type {
  DenominatorsInput,
  DenominatorsResult,
  FindingReport,
  LineFields,
} from '@amc-portal/shared-sdk/contract';
import { ApiError, assertPermission, change, digestFindings } from '../../platform';
import type { Database, FindingDigest, Queries } from '../../platform';
import {
  compareLines,
  countChanges,
  keyOf,
  lockCountry,
  nameOf,
  populationStore,
  readTyped,
  reviewChange,
} from '../../reference';
import type { Difference, Edit } from '../../reference';
import { dependentYears } from '../ledger/dependentYears';
import { findOpenSubmission, findSubmission } from '../ledger/submissions';
import { applyStep } from './takeStep';
import type { StepRequest } from './transitions';

type Request = DenominatorsInput & Pick<StepRequest, 'actor' | 'publicUrl' | 'isDemo'>;
type Outcome = Omit<DenominatorsResult, keyof FindingReport> & { digest: FindingDigest };

const store = populationStore(dependentYears);

function givenIn(request: Request): Partial<LineFields>[] {
  const { population, sector, level, antimicrobial_class, province, populations = [] } = request;
  const single = { population, sector, level, antimicrobial_class, province };
  const hasSingle = Object.values(single).some((value) => (value ?? null) !== null);
  if (populations.length === 0) return hasSingle || !request.approve ? [single] : [];
  if (hasSingle) throw new ApiError(422, 'denominators_one_form', {}, { field: 'populations' });
  return populations;
}

async function planChange(db: Queries, request: Request): Promise<Difference> {
  const { actor, country, year } = request;
  const lines = new Map<string, LineFields>();
  for (const fields of givenIn(request)) {
    const line = await readTyped(db, actor, store, { ...fields, country, year });
    if (lines.has(keyOf(store, line))) {
      const key = nameOf(store, line);
      throw new ApiError(422, 'denominator_repeated', { key }, { field: 'populations' });
    }
    lines.set(keyOf(store, line), line);
  }
  const stored = await store.readRecords(db, actor, { country, year });
  return { ...compareLines('population', store, stored, [...lines.values()]), removed: [] };
}

/** The log names the change as a creation or an update. */
function editOf({ changed: [first] }: Difference): Edit {
  return first
    ? { action: 'update', id: first.before.id, fields: {} }
    : { action: 'create', fields: {} };
}

/**
 * Adds or updates a year's populations. An approval needs a submitted year, which is locked, so
 * it can only repeat them: the reviewer approves the figures that were submitted.
 */
export function storeDenominators(database: Database, request: Request): Promise<Outcome> {
  const { actor, country, year, approve, publicUrl, isDemo } = request;
  if (approve) assertPermission(actor, 'approve_submission');
  else assertPermission(actor, 'add_totalpopulation', 'change_totalpopulation');

  return change(database, actor, async (work) => {
    const { trx } = work;
    await lockCountry(trx, country);
    if (!approve) await findOpenSubmission(trx, country, year);
    const difference = await planChange(trx, request);
    const { added, changed, unchanged } = countChanges([difference]);
    if (added > 0) assertPermission(actor, 'add_totalpopulation');
    if (changed > 0) assertPermission(actor, 'change_totalpopulation');
    const { findings } = await reviewChange(
      trx,
      dependentYears,
      actor,
      editOf(difference),
      difference,
    );

    if (approve)
      await applyStep(work, { actor, country, year, action: 'approve', publicUrl, isDemo });
    else await store.apply(work, actor, editOf(difference), difference);
    const status = (await findSubmission(trx, country, year))?.status ?? null;
    return { added, changed, unchanged, status, digest: digestFindings(findings) };
  });
}
