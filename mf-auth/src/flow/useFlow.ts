import { useSessionStore } from '@amc-portal/shared-sdk';
import type { LoginReply } from '@amc-portal/shared-sdk/contract';
import { useLocation } from 'react-router-dom';

type Session = ReturnType<typeof useSessionStore.getState>;

interface Flow extends Pick<Session, 'flags' | 'setFlags'> {
  /** The page that the user asked for. Every navigation hands it on, so that it outlasts a reload. */
  state: { from?: string };
}

/** What the signed-out pages pass to each other. */
export function useFlow(): Flow {
  const { flags, setFlags } = useSessionStore();
  const { from } = (useLocation().state ?? {}) as Flow['state'];
  return { flags, setFlags, state: { from } };
}

/** The value of the `resendAt` flag for a code that has just been sent. */
export function resendTime(waitSeconds = 300): string {
  return String(Date.now() + waitSeconds * 1000);
}

/** The flags of a sign-in that waits for its second step. */
export function secondStepFlags({ email, challenge, second_step }: LoginReply): Flow['flags'] {
  if (second_step === 'app') return { email, challenge, is2FA: 'app' };
  return { email, challenge, is2FA: 'true', resendAt: resendTime() };
}
