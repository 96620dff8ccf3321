import { LIMITS } from '@amc-portal/shared-sdk/contract';
import { sql } from 'kysely';
import type { Actor, Demand, Queries, TaskMessage } from '../../platform';

/** From this weight on a job is large: 2 MiB of CSV, or 20,000 rows. */
const LARGE_WEIGHT = 0.04;
/** A workbook is zipped, so it holds more rows than a text of its size. */
const WORKBOOK_FACTOR = 4;

/** These never wait for a writer. Any other task counts as a change. */
const READS: ReadonlySet<string> = new Set<TaskMessage['name']>([
  'alignStoredYears',
  'compareCountries',
  'explainYears',
  'fillGlassFile',
  'fillWhoWorkbook',
  'groupCountries',
  'inspectTable',
  'listRows',
  'listWarnings',
  'mapCountries',
  'markUpload',
  'readFileLines',
  'readFindingDigest',
  'readFindings',
  'readLabels',
  'readReport',
  'readUploadLines',
  'readWhoReadiness',
  'searchLog',
  'sumMonths',
  'traceFigure',
  'writeReport',
]);
/** The dry runs of other tasks do the change and roll it back. */
const READS_IF_DRY: ReadonlySet<string> = new Set<TaskMessage['name']>([
  'importUpload',
  'recalculateYear',
]);

type Task = Pick<TaskMessage, 'name' | 'input' | 'files'>;

/** The fields that tasks have in common, where they have them. */
interface Input {
  actor?: Actor | null;
  country?: string;
  sourceId?: number | null;
  dry_run?: boolean;
  id?: number;
  file?: { handle?: string };
}

interface Sized {
  name: string;
  size: number;
}

function weighFile({ name, size }: Sized): number {
  return (size / LIMITS.fileBytes) * (/\.(csv|tsv|txt)$/i.test(name) ? 1 : WORKBOOK_FACTOR);
}

function findHeld(db: Queries, handle: string): Promise<Sized | undefined> {
  const size = sql<number>`coalesce(length(content), 0)`.as('size');
  const sent = db.selectFrom('supplier_files').select(['name', size]).where('handle', '=', handle);
  return db
    .selectFrom('held_files')
    .select(['name', size])
    .where('handle', '=', handle)
    .unionAll(sent.$castTo<Sized>())
    .executeTakeFirst();
}

async function weigh(db: Queries, { name, files: [sent] }: Task, input: Input): Promise<number> {
  // It only stores the bytes.
  if (name === 'holdFile') return (sent?.size ?? 0) / LIMITS.fileBytes / WORKBOOK_FACTOR;
  const file = sent ?? (input.file?.handle && (await findHeld(db, input.file.handle)));
  if (file) return weighFile(file);

  const uploadId = name === 'undoUpload' || name === 'readUploadLines' ? input.id : undefined;
  if (uploadId === undefined) return 0;
  const upload = db.selectFrom('uploads').select('row_count').where('id', '=', uploadId);
  return ((await upload.executeTakeFirst())?.row_count ?? 0) / LIMITS.fileRows;
}

/** A first guess at what a task needs. The queue moves a small one that turns out to be long. */
export async function weighTask(db: Queries, task: Task): Promise<Demand> {
  const input = (task.input ?? {}) as Input;
  const weight = Math.min(1, await weigh(db, task, input));
  if (weight >= LARGE_WEIGHT) return { lane: 'large', weight, lockKey: null };
  if (READS.has(task.name) || (input.dry_run && READS_IF_DRY.has(task.name))) {
    return { lane: 'reads', weight, lockKey: null };
  }
  const { country, actor, sourceId } = input;
  const lockKey = country ?? actor?.country ?? `${actor?.id} ${sourceId}`;
  return { lane: 'changes', weight, lockKey };
}
