import { can, found, reportFindings } from '../../platform';
import type { AddRoute, Services } from '../../platform';
import { readEditionInForce } from '../../reference';
import { readProgress } from '../ledger/backlog';
import { listSubmissions, readSubmission } from './readSubmissions';

const STEPS = ['change_submission', 'approve_submission'] as const;
export const SUBMISSION_READERS = {
  permission: ['view_glassproductdata', 'view_glassformproductdata', ...STEPS],
  reach: 'own-country',
} as const;

export function submissionRoutes(route: AddRoute, { database, workers, settings }: Services): void {
  const db = database.read;
  const { publicUrl, isDemo } = settings;

  route('GET glass-data/submission-list/', SUBMISSION_READERS, ({ query, actor }) =>
    listSubmissions(db, actor, query),
  );

  route('GET glass-data/submission-detail/', SUBMISSION_READERS, async ({ query, actor }) => ({
    data: await readSubmission(db, actor, query, isDemo),
  }));

  route(
    'POST glass-data/submission-transition/',
    { permission: STEPS, reach: 'own-country' },
    async ({ body, actor, t }) => {
      await workers.run('takeStep', { ...body, actor, publicUrl, isDemo });
      const data = found(await readSubmission(db, actor, body, isDemo));
      return { message: t(`done_${body.action}`, { year: body.year }), data };
    },
  );

  route(
    'POST glass-data/glass-population-add/',
    {
      permission: ['add_totalpopulation', 'change_totalpopulation', 'approve_submission'],
      reach: 'own-country',
    },
    async ({ body, actor, t }) => {
      const request = { ...body, actor, publicUrl, isDemo };
      const { digest, ...outcome } = await workers.run('storeDenominators', request);
      return {
        message: t(body.approve ? 'done_approve' : 'denominators_stored', { year: body.year }),
        data: { ...outcome, ...reportFindings(t, digest) },
      };
    },
  );

  route(
    'POST glass-data/submission-recalculate/',
    { permission: ['approve_submission'], reach: 'own-country' },
    async ({ body, actor, t }) => ({
      data: await workers.run('recalculateYear', { ...body, actor }),
      message: t(body.dry_run ? 'recalculation_checked' : 'recalculated', { year: body.year }),
    }),
  );

  route(
    'GET data-upload/recalculation/',
    { permission: 'signed-in', reach: 'own-country' },
    async ({ actor }) => {
      const country = can(actor, 'all_countries') ? null : (actor.country ?? '');
      return { data: await readProgress(db, (await readEditionInForce(db)).id, country) };
    },
  );
}
