import { z } from 'zod';

export const submissionStatus = z.enum(['draft', 'submitted', 'returned', 'approved']);
export type SubmissionStatus = z.output<typeof submissionStatus>;
