import { calculateRow, groupBy, LEVELS, WHOLE_YEAR } from '@amc-portal/amc-core';
import type {
  Delivery,
  DescriptionMap,
  ProductVersion,
  Level,
  PeriodLine,
  Placement,
  SkippedSale,
  SaleRow,
} from '@amc-portal/amc-core';
import { addProgress, inBatches, insertMany, toBit } from '../../platform';
import type { Transaction } from '../../platform';
import { loadEditionInForce } from '../../reference';
import type { LoadedEdition } from '../../reference';
import { atEveryLevel, changeMonths } from './deliveries';
import type { MonthsAt } from './deliveries';
import type { LevelChange } from './LevelChanges';
import { deletePeriodLines, insertPeriodLines, summariseRows } from './periodLines';
import type { DeliveryLine } from './periodLines';
import { ensureVersionsOf } from './products';
import { recalculate, rewriteRows, sumAgain } from './recalculate';
import { filled, toResultColumns, toSaleColumns } from './rowColumns';
import type { CalculatedRow, StoredRow } from './rows';
import { ensureSources } from './sources';
import { findOpenSubmission, insertDraft } from './submissions';
import type { Submission } from './submissions';
import { refreshSummary } from './summary';

/** What one file, entry or nil report brings to a year. */
export interface Arrival {
  uploadId: number | null;
  deliveries: readonly Delivery[];
  rows: readonly CalculatedRow[];
  /** The rows' summary, where the caller has it already. */
  lines?: readonly PeriodLine[];
  skipped?: readonly SkippedSale[];
}

/** What a newer version takes from the stored data. */
export interface Removal {
  changes: LevelChange[];
  /** The summary of what the rows lose. */
  lines: DeliveryLine[];
  months: MonthsAt[];
  skippedIds: number[];
}

type Sender = Pick<Placement, 'source' | 'sector' | 'provinceId'>;

const senderKey = ({ source, sector, provinceId }: Sender): string =>
  `${sector}|${provinceId}|${source}`;

/**
 * A draft or returned year, for changing its rows. Each change sums again only the deliveries and
 * substances that it touched, and `close` brings the figures up to date. Hold the country's lock.
 */
export class OpenYear {
  private constructor(
    private readonly trx: Transaction,
    readonly submission: Submission,
    readonly edition: LoadedEdition,
  ) {}

  /** Starts the year if it is new, and refuses it if it is locked. */
  static async open(
    trx: Transaction,
    country: string,
    year: number,
    loaded?: LoadedEdition,
  ): Promise<OpenYear> {
    const edition = loaded ?? (await loadEditionInForce(trx));
    const submission =
      (await findOpenSubmission(trx, country, year)) ??
      (await insertDraft(trx, { country, year, edition_id: edition.id }));
    // All the rows of a submission are under one edition.
    if (submission.edition_id !== edition.id) await recalculate(trx, submission, edition);
    return new OpenYear(trx, { ...submission, edition_id: edition.id }, edition);
  }

  close(): Promise<void> {
    return refreshSummary(this.trx, this.submission);
  }

  /** Gives the ids of the new deliveries. A file of many years looks its products up once, as `known`. */
  async add(
    { uploadId, deliveries, rows, lines = summariseRows(rows), skipped = [] }: Arrival,
    known?: DescriptionMap<ProductVersion>,
  ): Promise<number[]> {
    const { trx, submission } = this;
    const senders = new Map<string, Sender>();
    let last: Sender | undefined;
    const note = (sender: Sender): void => {
      if (
        last?.source === sender.source &&
        last.sector === sender.sector &&
        last.provinceId === sender.provinceId
      )
        return;
      senders.set(senderKey(sender), (last = sender));
    };
    deliveries.forEach(note);
    for (const { row } of rows) note(row);
    skipped.forEach(note);
    const sourceIds = await ensureSources(
      trx,
      submission.country,
      [...senders.values()].map(({ source }) => source),
    );
    const stated = groupBy(deliveries, senderKey);
    const ids = new Map<string, number>();
    for (const [key, { source, sector, provinceId }] of senders) {
      const own = stated.get(key) ?? [];
      const at = (level: Level): number => own.find((one) => one.level === level)?.months ?? 0;
      const { id } = await trx
        .insertInto('deliveries')
        .values({
          submission_id: submission.id,
          source_id: filled(sourceIds.get(source)),
          upload_id: uploadId,
          is_nil: toBit(own.some(({ isNil }) => isNil)),
          sector,
          province_id: provinceId,
          levels: LEVELS.filter(at).join(''),
          ...{ total_months: at('T'), community_months: at('C'), hospital_months: at('H') },
        })
        .returning('id')
        .executeTakeFirstOrThrow();
      ids.set(key, id);
    }

    const bySource = groupBy([...senders], ([, { source }]) => source);
    const idOf = ({ source, sector, provinceId }: Sender): number => {
      const [key = ''] =
        bySource
          .get(source)
          ?.find(([, one]) => one.sector === sector && one.provinceId === provinceId) ?? [];
      return filled(ids.get(key));
    };
    const versions = known ?? (await ensureVersionsOf(trx, submission.country, rows));
    await insertMany(trx, 'source_rows', rows, ({ row, result }) => {
      addProgress('storing');
      return Object.assign(
        toSaleColumns(row, row.kind === 'product' ? versions.get(row) : undefined),
        toResultColumns(result),
        {
          submission_id: submission.id,
          upload_id: uploadId,
          delivery_id: idOf(row),
        },
      );
    });
    await insertPeriodLines(
      trx,
      submission.id,
      lines.map((line) => ({ ...line, deliveryId: idOf(line) })),
    );
    await insertMany(trx, 'skipped_sales', skipped, (sale) => ({
      delivery_id: idOf(sale),
      level: sale.level,
      months: sale.months,
      label: sale.label,
      line_count: sale.lines,
      quantity: sale.quantity,
      is_out_of_scope: toBit(sale.isOutOfScope),
    }));
    return [...ids.values()];
  }

  /** Keeps what it takes, so that the upload can be undone. */
  async replace(uploadId: number, { changes, lines, months, skippedIds }: Removal): Promise<void> {
    const { trx } = this;
    for (const change of changes) {
      const levels = change.levels.join('');
      await insertMany(trx, 'replaced_rows', change.ids, (row_id) => ({
        upload_id: uploadId,
        row_id,
        levels,
      }));
    }
    await insertMany(trx, 'replaced_months', months, (one) => ({ ...one, upload_id: uploadId }));
    await changeMonths(trx, months, 'take');
    for (const ids of inBatches(skippedIds)) {
      await trx
        .updateTable('skipped_sales')
        .set({ replaced_by: uploadId })
        .where('id', 'in', ids)
        .execute();
    }
    await this.setLevels(changes, true);
    await sumAgain(trx, this.submission, this.edition.reference, {
      deliveryIds: [...new Set(changes.map(({ deliveryId }) => deliveryId))],
      codes: [...new Set(lines.map(({ atc5 }) => atc5))],
    });
  }

  /** Gives back what an upload took from this year. */
  async restore(uploadId: number, changes: readonly LevelChange[]): Promise<void> {
    const { trx } = this;
    const own = trx
      .selectFrom('deliveries')
      .select('id')
      .where('submission_id', '=', this.submission.id);
    const months = await trx
      .deleteFrom('replaced_months')
      .where('upload_id', '=', uploadId)
      .where('delivery_id', 'in', own)
      .returningAll()
      .execute();
    await changeMonths(trx, months, 'give');
    await trx
      .updateTable('skipped_sales')
      .set({ replaced_by: null })
      .where('replaced_by', '=', uploadId)
      .where('delivery_id', 'in', own)
      .execute();
    for (const batch of inBatches(changes.flatMap(({ ids }) => ids))) {
      await trx
        .deleteFrom('replaced_rows')
        .where('upload_id', '=', uploadId)
        .where('row_id', 'in', batch)
        .execute();
    }
    await this.setLevels(changes, false);
    // Their codes may be those of an earlier edition, so their deliveries are summed whole.
    const deliveryIds = [...new Set(changes.map(({ deliveryId }) => deliveryId))];
    await sumAgain(trx, this.submission, this.edition.reference, { deliveryIds });
  }

  /** With their rows, as if they had never come. */
  async removeDeliveries(ids: readonly number[]): Promise<void> {
    await deletePeriodLines(this.trx, this.submission.id, { deliveryIds: ids });
    for (const batch of inBatches(ids)) {
      addProgress('removing', 0);
      const { numDeletedRows } = await this.trx
        .deleteFrom('source_rows')
        .where('delivery_id', 'in', batch)
        .executeTakeFirstOrThrow();
      addProgress('removing', Number(numDeletedRows));
      await this.trx.deleteFrom('deliveries').where('id', 'in', batch).execute();
    }
  }

  /** A month that loses its last row is no longer reported: nobody has said that it was nil. */
  async removeRows(
    rows: readonly {
      id: number;
      deliveryId: number;
      uploadId: number | null;
      months: number;
      atc5: string;
    }[],
  ): Promise<void> {
    const { trx, submission } = this;
    for (const ids of inBatches(rows.map(({ id }) => id)))
      await trx.deleteFrom('source_rows').where('id', 'in', ids).execute();
    const byDelivery = groupBy(rows, ({ deliveryId }) => deliveryId);
    const codes = [...new Set(rows.map(({ atc5 }) => atc5))];
    await sumAgain(trx, submission, this.edition.reference, {
      deliveryIds: [...byDelivery.keys()],
      codes,
    });

    const monthsOf = (some: readonly { months: number }[]): number =>
      some.reduce((all, { months }) => all | months, 0);
    const lines = trx.selectFrom('period_lines').select('months').distinct();
    for (const [id, gone] of byDelivery) {
      const left = monthsOf(await lines.where('delivery_id', '=', id).execute());
      await this.withdraw(id, left === 0 ? WHOLE_YEAR : monthsOf(gone) & ~left);
    }
    for (const uploadId of new Set(rows.map((row) => row.uploadId))) {
      const own = trx
        .selectFrom('deliveries')
        .select('id')
        .where('submission_id', '=', submission.id)
        .where('upload_id', '=', uploadId);
      if (await lines.where('delivery_id', 'in', own).executeTakeFirst()) continue;
      for (const { id } of await own.execute()) await this.withdraw(id, WHOLE_YEAR);
    }
  }

  /** For a change of amounts. A change of the product goes through the registry. */
  async changeRows(changes: readonly { before: StoredRow; after: SaleRow }[]): Promise<void> {
    const rows = changes.map(({ before, after }) => ({
      ...before,
      row: after,
      result: calculateRow(after, this.edition.reference),
    }));
    await rewriteRows(this.trx, rows);
    await this.sumAgain(rows);
  }

  private async withdraw(deliveryId: number, months: number): Promise<void> {
    if (months === 0) return;
    await changeMonths(this.trx, atEveryLevel(deliveryId, months), 'take');
    await this.trx
      .deleteFrom('skipped_sales')
      .where('delivery_id', '=', deliveryId)
      .where('replaced_by', 'is', null)
      .where((is) => is(is('months', '&', WHOLE_YEAR & ~months), '=', 0))
      .execute();
  }

  private async setLevels(changes: readonly LevelChange[], isTaking: boolean): Promise<void> {
    for (const [levels, alike] of groupBy(changes, ({ levelsAfter }) => levelsAfter.join(''))) {
      for (const ids of inBatches(alike.flatMap((change) => change.ids))) {
        addProgress(isTaking ? 'removing' : 'storing', ids.length);
        await this.trx
          .updateTable('source_rows')
          .set({ levels, is_replaced: toBit(isTaking && levels === '') })
          .where('id', 'in', ids)
          .execute();
      }
    }
  }

  private sumAgain(rows: readonly StoredRow[]): Promise<void> {
    return sumAgain(this.trx, this.submission, this.edition.reference, {
      deliveryIds: [...new Set(rows.map(({ deliveryId }) => deliveryId))],
      codes: [...new Set(rows.map(({ result }) => result.atc5))],
    });
  }
}
