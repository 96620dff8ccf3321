import type { RecentChange } from '@amc-portal/shared-sdk/contract';
import type { Queries } from '../../platform';

const MOST = 6;

async function readSteps(db: Queries, country: string | null): Promise<RecentChange[]> {
  let steps = db
    .selectFrom('submission_events as events')
    .innerJoin('submissions', 'submissions.id', 'events.submission_id')
    .innerJoin('users', 'users.id', 'events.user_id')
    .select(['action', 'submissions.country', 'year', 'name as user_name', 'events.created_at']);
  if (country) steps = steps.where('submissions.country', '=', country);
  const found = await steps.orderBy('events.id', 'desc').limit(MOST).execute();
  return found.map(({ year, ...step }) => ({ ...step, years: [year] }));
}

async function readUploads(db: Queries, country: string | null): Promise<RecentChange[]> {
  let uploads = db
    .selectFrom('uploads')
    .innerJoin('users', 'users.id', 'uploads.user_id')
    .select(['uploads.country', 'years_json', 'name as user_name', 'uploads.created_at']);
  if (country) uploads = uploads.where('uploads.country', '=', country);
  const found = await uploads.orderBy('uploads.id', 'desc').limit(MOST).execute();
  return found.map(({ years_json, ...upload }) => ({
    ...upload,
    action: 'upload',
    years: JSON.parse(years_json) as number[],
  }));
}

export async function readRecent(db: Queries, country: string | null): Promise<RecentChange[]> {
  const changes = [...(await readSteps(db, country)), ...(await readUploads(db, country))];
  return changes.sort((a, b) => b.created_at.localeCompare(a.created_at)).slice(0, MOST);
}
