import { ApiFailure } from '../api/ApiFailure';
import { send } from '../api/send';
import { toast } from '../app/toast';
import { sdkText } from '../texts/sdkTexts';
import { readAccessToken } from './accessToken';
import { readPendingSignOut, storePendingSignOut } from './browserSession';
import { endSession } from './sessionStore';

function settle(mark: string): void {
  if (readPendingSignOut() === mark) storePendingSignOut();
}

/** A renewal that carries the mark makes the server end the session of its cookie, and answer 401. */
export async function finishSignOut(): Promise<void> {
  const mark = readPendingSignOut();
  if (!mark) return;
  await send('POST auth/token-refresh/', { body: {} }).catch((error: unknown) => {
    if (error instanceof ApiFailure && error.status === 401) settle(mark);
  });
}

/** Ends the sign-in in every tab at once, and on the server as soon as that can be reached. */
export async function signOut({ isEndedOnServer = false } = {}): Promise<void> {
  const token = readAccessToken();
  const mark = String(Date.now());
  if (!isEndedOnServer) storePendingSignOut(mark);
  endSession('signed-out');
  if (isEndedOnServer) return;

  await send('POST auth/user-logout/', { body: {} }, token)
    // A reply that nobody reads keeps its request open.
    .then((reply) => reply.text())
    .then(() => settle(mark), finishSignOut);
  toast.success(sdkText(readPendingSignOut() ? 'signedOutHere' : 'signedOut'));
}
