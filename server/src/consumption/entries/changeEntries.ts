import { entryFields } from '@amc-portal/shared-sdk/contract';
import type { Entry, EntryEdit } from '@amc-portal/shared-sdk/contract';
import { assertVersion, change, digestFindings, found, now } from '../../platform';
import type { Actor, Database, FindingDigest, Transaction } from '../../platform';
import { ensureCountry, loadEditionInForce, lockCountry } from '../../reference';
import { recalculate } from '../ledger/recalculate';
import { findOpenSubmission, insertDraft } from '../ledger/submissions';
import type { Submission } from '../ledger/submissions';
import { countEntry } from './countEntry';
import { findEntry, toEntry } from './queries';
import type { StoredEntry } from './queries';

export interface EntryRequest {
  actor: Actor;
  target: { id: number } | { country: string };
  edit: EntryEdit;
}

/** Takes an entry's row out of its year, and gives that year if it had one. */
async function uncount(trx: Transaction, entry: StoredEntry): Promise<Submission[]> {
  const submission = await findOpenSubmission(trx, entry.country, entry.year);
  if (entry.row_id === null || !submission) return [];
  await trx.updateTable('entries').set({ row_id: null }).where('id', '=', entry.id).execute();
  await trx.deleteFrom('source_rows').where('id', '=', entry.row_id).execute();
  return [submission];
}

async function recalculateEach(trx: Transaction, submissions: Submission[]): Promise<void> {
  const edition = await loadEditionInForce(trx);
  for (const submission of new Map(submissions.map((one) => [one.id, one])).values()) {
    await recalculate(trx, submission, edition);
  }
}

export function saveEntry(
  database: Database,
  { actor, target, edit }: EntryRequest,
): Promise<{ entry: Entry; digest: FindingDigest }> {
  return change(database, actor, async (work) => {
    const { trx, log } = work;
    const { country } = 'id' in target ? await findEntry(trx, actor, target.id) : target;
    await lockCountry(trx, country);
    await ensureCountry(work, actor, country);
    const stored = 'id' in target ? await findEntry(trx, actor, target.id) : undefined;
    if (stored) assertVersion(stored, edit.version);
    const before = stored && entryFields.parse(await toEntry(trx, stored));
    const year = found(edit.year ?? stored?.year);
    const typed = { ...before, ...entryFields.parse(edit) };

    const touched = stored ? await uncount(trx, stored) : [];
    const open = await findOpenSubmission(trx, country, year);
    let counted;
    if (!edit.is_draft) {
      const edition = await loadEditionInForce(trx);
      const submission =
        open ?? (await insertDraft(trx, { country, year, edition_id: edition.id }));
      counted = await countEntry(trx, submission, edition, typed);
      touched.push(submission);
    }
    await recalculateEach(trx, touched);

    const fields = counted?.fields ?? typed;
    const label = String(fields.label ?? '');
    const columns = {
      ...{
        country,
        year,
        label,
        atc5: String(fields.atc5 ?? ''),
        fields_json: JSON.stringify(fields),
      },
      ...{
        row_id: counted?.rowId ?? null,
        user_id: actor.id,
        updated_at: now(),
        version: (stored?.version ?? 0) + 1,
      },
    };
    const saved = await (
      stored
        ? trx.updateTable('entries').set(columns).where('id', '=', stored.id).returningAll()
        : trx.insertInto('entries').values(columns).returningAll()
    ).executeTakeFirstOrThrow();
    const states = {
      before: stored && { ...before, year: stored.year },
      after: { ...fields, year, is_draft: edit.is_draft },
    };
    log({
      kind: 'entry',
      action: stored ? 'update' : 'create',
      subject: label,
      country,
      ...states,
    });
    return { entry: await toEntry(trx, saved), digest: digestFindings(counted?.findings ?? []) };
  });
}

export function deleteEntries(
  database: Database,
  { actor, ids }: { actor: Actor; ids: number[] },
): Promise<number> {
  return change(database, actor, async ({ trx, log }) => {
    const unique = [...new Set(ids)];
    const countries = new Set<string>();
    for (const id of unique) countries.add((await findEntry(trx, actor, id)).country);
    for (const country of [...countries].sort()) await lockCountry(trx, country);

    const touched: Submission[] = [];
    for (const id of unique) {
      const entry = await findEntry(trx, actor, id);
      touched.push(...(await uncount(trx, entry)));
      await trx.deleteFrom('entries').where('id', '=', id).execute();
      const before = { ...(JSON.parse(entry.fields_json) as object), year: entry.year };
      log({
        kind: 'entry',
        action: 'delete',
        subject: entry.label,
        country: entry.country,
        before,
      });
    }
    await recalculateEach(trx, touched);
    return unique.length;
  });
}
