/** What a job can be doing. `blocked` is the wait for another change to end. */
export const JOB_STAGES = [
  'waiting',
  'working',
  'blocked',
  'reading',
  'checking',
  'calculating',
  'storing',
  'removing',
  'finishing',
] as const;
export type JobStage = (typeof JOB_STAGES)[number];
