import type { Reference } from '@amc-portal/amc-core';
import type {
  AreaFigures,
  ChartQuery,
  Indicators,
  LikeForLike,
  Reply,
  ReportQuery,
  SourceReport,
  Total,
  YearChange,
} from '@amc-portal/shared-sdk/contract';
import { readYearSources } from '../../consumption';
import type { Submission } from '../../consumption';
import { ApiError, can, chosenCountry, reaches } from '../../platform';
import type { Actor, Database, Queries, Services, Translator } from '../../platform';
import { loadReference } from '../../reference';
import { readYears, toTotal } from '../charts/figures';
import type { YearFigures } from '../charts/figures';
import { toIndicators } from '../charts/indicators';
import { readMonths, sumMonths } from '../charts/months';
import { alignStoredYears } from '../explanation/alignStoredYears';
import { explainYears } from '../explanation/explainYears';
import { readChange } from '../explanation/readChange';
import { readLikeForLike } from '../explanation/readLikeForLike';
import { readReportNotes } from '../notes/reportNotes';
import type { ReportNotes } from '../notes/reportNotes';
import { readProvinceFigures } from '../regional/readProvinceFigures';

export type YearTotal = Total & { year: number };
export type ReportedYear = YearFigures & { total: YearTotal };

export interface Step {
  action: 'submit' | 'approve' | 'recalculate';
  reason: string | null;
  user_id: number;
  user_name: string;
  created_at: string;
}

/** All that a report is written from, as far as its reader may see it. */
export interface Facts extends ReportedYear {
  /** Oldest first, up to the report's own. */
  years: ReportedYear[];
  reference: Reference;
  indicators: Omit<Indicators, 'submit_reason'>;
  likeForLike: LikeForLike | null;
  /** From the latest earlier year, if there is one. */
  change: YearChange | null;
  months: Reply<'GET aggregate-data/monthly/'>['results'];
  provinces: AreaFigures[];
  notes: ReportNotes;
  sources: SourceReport[];
  steps: Step[];
}

/** The dashboard's readers hand their tasks to workers, which would each read another moment. */
function onThisSnapshot(database: Database): Pick<Services, 'database' | 'workers'> {
  const tasks = { alignStoredYears, explainYears, sumMonths };
  const run = (name: keyof typeof tasks, input: never): Promise<unknown> =>
    tasks[name](database, input);
  return { database, workers: { run } as Services['workers'] };
}

/** From the last submission of a locked year on, oldest first. */
async function readSteps(db: Queries, { id, status }: Submission): Promise<Step[]> {
  if (status !== 'submitted' && status !== 'approved') return [];
  const steps = await db
    .selectFrom('submission_events as event')
    .innerJoin('users', 'users.id', 'event.user_id')
    .select(['action', 'reason', 'user_id', 'event.created_at', 'users.name as user_name'])
    .where('submission_id', '=', id)
    .where('action', 'in', ['submit', 'approve', 'recalculate'])
    .orderBy('event.id')
    .$castTo<Step>()
    .execute();
  const submitted = steps.findLastIndex(({ action }) => action === 'submit');
  return steps.slice(Math.max(0, submitted));
}

export async function readFacts(
  database: Database,
  actor: Actor,
  asked: ReportQuery,
  t: Translator,
): Promise<Facts> {
  const db = database.read;
  const country = chosenCountry(actor, asked.country, 'country');
  const series = { input_country: country, scope: 'antibacterials' };
  const years = (await readYears(db, actor, series))
    .map((one) => ({ ...one, total: { year: one.submission.year, ...toTotal(one) } }))
    .filter(({ total }) => total.year <= (asked.year ?? total.year));
  const [own, earlier] = years.toReversed();
  if (!own || own.total.year !== (asked.year ?? own.total.year)) {
    throw new ApiError(404, 'report_no_figures');
  }

  const { submission } = own;
  const { year } = submission;
  const query: ChartQuery = { ...series, reporting_year: year };
  const services = onThisSnapshot(database);
  const reference = await loadReference(database.read, submission.edition_id);
  const seesRecords =
    reaches(actor, country) && can(actor, 'view_glassproductdata', 'view_glassformproductdata');
  const span = earlier && { ...series, from_year: earlier.total.year, to_year: year };
  return {
    ...own,
    years,
    reference,
    indicators: toIndicators(own, reference, t),
    likeForLike: await readLikeForLike(services, actor, query),
    change: span ? await readChange(services, actor, span) : null,
    months: (await readMonths(services, actor, query, t)).results,
    provinces: await readProvinceFigures(db, submission, query),
    notes: await readReportNotes(db, actor, { country, year, fromYear: span?.from_year }),
    sources: seesRecords ? (await readYearSources(db, submission)).reports : [],
    steps: seesRecords ? await readSteps(db, submission) : [],
  };
}
