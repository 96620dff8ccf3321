import type {
  Permission,
  SubmissionAction,
  SubmissionStatus,
  TransitionInput,
} from '@amc-portal/shared-sdk/contract';
import { can } from '../../platform';
import type { Actor } from '../../platform';
import type { Submission } from '../ledger/submissions';

export interface StepRequest extends TransitionInput {
  actor: Actor;
  /** For the link in the mail. */
  publicUrl: string;
  isDemo: boolean;
}

interface Transition {
  from: SubmissionStatus[];
  to: SubmissionStatus;
  permission: Permission;
  needsReason: boolean;
}

export const TRANSITIONS: Record<SubmissionAction, Transition> = {
  submit: {
    from: ['draft', 'returned'],
    to: 'submitted',
    permission: 'change_submission',
    needsReason: false,
  },
  approve: {
    from: ['submitted'],
    to: 'approved',
    permission: 'approve_submission',
    needsReason: false,
  },
  return: {
    from: ['submitted'],
    to: 'returned',
    permission: 'approve_submission',
    needsReason: true,
  },
  request_reopen: {
    from: ['approved'],
    to: 'approved',
    permission: 'change_submission',
    needsReason: true,
  },
  reopen: { from: ['approved'], to: 'draft', permission: 'approve_submission', needsReason: true },
};

export function isPossible(submission: Submission, action: SubmissionAction): boolean {
  const isRepeat = action === 'request_reopen' && submission.is_reopen_requested === 1;
  return TRANSITIONS[action].from.includes(submission.status) && !isRepeat;
}

export function actionsOpenTo(actor: Actor, submission: Submission): SubmissionAction[] {
  return (Object.keys(TRANSITIONS) as SubmissionAction[]).filter(
    (action) => isPossible(submission, action) && can(actor, TRANSITIONS[action].permission),
  );
}
