import * as z from 'zod';
import type { CallTable } from './call';
import { detailOf, timestamp } from './conventions';
import { JOB_STAGES } from './jobStages';

const jobId = z.string().regex(/^[\w-]{1,64}$/);

export const jobView = z.object({
  task: z.string().describe('For operators. The names may change'),
  lane: z.enum(['reads', 'changes', 'large']),
  stage: z.enum(JOB_STAGES),
  rows: z.int().describe('The rows done in this stage, or 0 where it counts none'),
  created_at: timestamp,
  can_cancel: z.boolean(),
});
export type JobView = z.output<typeof jobView>;
export type JobLane = JobView['lane'];

const params = z.object({ job_id: jobId.describe('As sent in the X-Job-Id header of a call') });

export const jobCalls = {
  'GET jobs/progress/{job_id}/': {
    summary: "How far one of the caller's own calls is. Null where none is under way",
    params,
    reply: detailOf(jobView.nullable()),
  },
  'POST jobs/cancel/{job_id}/': {
    summary: "Asks to stop one of the caller's own calls, whose reply then tells the outcome",
    params,
    reply: detailOf(jobView.nullable()),
  },
} satisfies CallTable;
