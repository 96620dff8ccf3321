import { entryFields } from '@amc-portal/shared-sdk/contract';
import type { Entry, EntryEdit, EntryFields } from '@amc-portal/shared-sdk/contract';
import { assertVersion, change, digestFindings, found, now } from '../../platform';
import type { Actor, Database, FindingDigest, Transaction } from '../../platform';
import { ensureCountry, lockCountry } from '../../reference';
import { OpenYear } from '../ledger/OpenYear';
import { findOpenSubmission } from '../ledger/submissions';
import { countEntry } from './countEntry';
import { findEntry, toEntry } from './queries';
import type { StoredEntry } from './queries';

export interface EntryRequest {
  actor: Actor;
  target: { id: number } | { country: string };
  edit: EntryEdit;
}

/** The years that a change touches, each opened once. */
class TouchedYears {
  private readonly years = new Map<string, OpenYear>();

  constructor(private readonly trx: Transaction) {}

  async open(country: string, year: number): Promise<OpenYear> {
    const open = this.years.get(country + year) ?? (await OpenYear.open(this.trx, country, year));
    this.years.set(country + year, open);
    return open;
  }

  /** Takes an entry's row out of its year. */
  async uncount({ id, country, year, row_id }: StoredEntry): Promise<void> {
    const { trx } = this;
    await findOpenSubmission(trx, country, year);
    if (row_id === null) return;
    const open = await this.open(country, year);
    const { delivery_id } = await trx
      .selectFrom('source_rows')
      .select('delivery_id')
      .where('id', '=', row_id)
      .executeTakeFirstOrThrow();
    await trx.updateTable('entries').set({ row_id: null }).where('id', '=', id).execute();
    await open.removeDeliveries([delivery_id]);
  }

  async close(): Promise<void> {
    for (const year of this.years.values()) await year.close();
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

    const years = new TouchedYears(trx);
    if (stored) await years.uncount(stored);
    await findOpenSubmission(trx, country, year);
    const counted = edit.is_draft
      ? null
      : await countEntry(trx, await years.open(country, year), typed);
    await years.close();

    // A counted entry is its row, so only a draft keeps what was typed.
    const draft: EntryFields = counted ? {} : typed;
    const columns = {
      country,
      year,
      label: String(draft.label ?? ''),
      atc5: String(draft.atc5 ?? ''),
      fields_json: JSON.stringify(draft),
      row_id: counted?.rowId ?? null,
      user_id: actor.id,
      updated_at: now(),
      version: (stored?.version ?? 0) + 1,
    };
    const saved = await (
      stored
        ? trx.updateTable('entries').set(columns).where('id', '=', stored.id).returningAll()
        : trx.insertInto('entries').values(columns).returningAll()
    ).executeTakeFirstOrThrow();
    const entry = await toEntry(trx, saved);
    const states = {
      before: stored && { ...before, year: stored.year },
      after: { ...entryFields.parse(entry), year, is_draft: edit.is_draft },
    };
    log({
      kind: 'entry',
      action: stored ? 'update' : 'create',
      subject: String(entry.label ?? ''),
      country,
      ...states,
    });
    return { entry, digest: digestFindings(counted?.findings ?? []) };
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

    const years = new TouchedYears(trx);
    for (const id of unique) {
      const entry = await findEntry(trx, actor, id);
      const before = { ...entryFields.parse(await toEntry(trx, entry)), year: entry.year };
      await years.uncount(entry);
      await trx.deleteFrom('entries').where('id', '=', id).execute();

      log({
        kind: 'entry',
        action: 'delete',
        subject: String(before.label ?? ''),
        country: entry.country,
        before,
      });
    }
    await years.close();
    return unique.length;
  });
}
