import type { JobView } from '@amc-portal/shared-sdk/contract';
import { ownerOf, SIGNED_IN_OR_TOKEN } from '../../platform';
import type { AddRoute, Services } from '../../platform';

/** A job is looked up among its owner's, so another user's cannot be told from one that has ended. */
export function jobRoutes(route: AddRoute, { workers }: Services): void {
  const newest = async (owner: string, jobId: string): Promise<JobView | null> =>
    (await workers.list({ owner, jobId })).at(-1) ?? null;

  route('GET jobs/progress/{job_id}/', SIGNED_IN_OR_TOKEN, async ({ params, actor }) => ({
    data: await newest(ownerOf(actor), params.job_id),
  }));

  route('POST jobs/cancel/{job_id}/', SIGNED_IN_OR_TOKEN, async ({ params, actor }) => {
    await workers.cancel({ owner: ownerOf(actor), jobId: params.job_id });
    return { data: await newest(ownerOf(actor), params.job_id) };
  });
}
