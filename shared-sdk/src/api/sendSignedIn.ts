import { toast } from '../app/toast';
import type { CallName, Reply } from '../contract';
import { readAccessToken, storeAccessToken } from '../session/accessToken';
import { endSession, useSessionStore } from '../session/sessionStore';
import { sdkText } from '../texts/sdkTexts';
import { ApiFailure } from './ApiFailure';
import type { RequestParts } from './callOptions';
import { send } from './send';

export const SESSION_ENDED = 'session_ended';

let renewal: { epoch: number; done: Promise<void> } | undefined;

function isCurrent(epoch: number): boolean {
  const session = useSessionStore.getState();
  return session.hasToken && session.epoch === epoch;
}

function isRefusal(error: unknown): boolean {
  return error instanceof ApiFailure && error.status === 401;
}

function sessionEnded(): ApiFailure {
  return new ApiFailure(401, { code: SESSION_ENDED, message: sdkText('failure.expired') });
}

function expire(epoch: number): ApiFailure {
  const failure = sessionEnded();
  if (isCurrent(epoch)) {
    endSession('expired');
    toast.error(failure.message);
  }
  return failure;
}

async function renew(epoch: number): Promise<void> {
  try {
    const response = await send('POST auth/token-refresh/', { body: {} });
    const { access } = (await response.json()) as Reply<'POST auth/token-refresh/'>;
    if (isCurrent(epoch)) storeAccessToken(access);
  } catch (error) {
    // A dropped link or a busy server is no reason to sign anyone out.
    throw isRefusal(error) ? expire(epoch) : error;
  } finally {
    if (renewal?.epoch === epoch) renewal = undefined;
  }
}

function renewOnce(epoch: number): Promise<void> {
  if (renewal?.epoch !== epoch) renewal = { epoch, done: renew(epoch) };
  return renewal.done;
}

async function sendAndRenew(name: CallName, parts: RequestParts): Promise<Response> {
  const { epoch } = useSessionStore.getState();
  const token = readAccessToken();
  try {
    return await send(name, parts, token);
  } catch (error) {
    if (!isRefusal(error)) throw error;
  }

  const storedToken = readAccessToken();
  const isAlreadyRenewed = storedToken !== undefined && storedToken !== token;
  if (isCurrent(epoch) && !isAlreadyRenewed) await renewOnce(epoch);
  // The call must not be repeated in the name of whoever signed in next.
  if (!isCurrent(epoch)) throw sessionEnded();

  return send(name, parts, readAccessToken()).catch((error: unknown) => {
    throw isRefusal(error) ? expire(epoch) : error;
  });
}

/** Sends a call with the access token. If that is refused, renews it and tries once more. */
export async function sendSignedIn(name: CallName, parts: RequestParts): Promise<Response> {
  try {
    return await sendAndRenew(name, parts);
  } catch (error) {
    const isForbidden = error instanceof ApiFailure && error.status === 403;
    // The shell answers the count by asking for the profile, so that call must not raise it.
    if (isForbidden && name !== 'GET auth/userprofile-detail/') {
      useSessionStore.setState(({ forbiddenCalls }) => ({ forbiddenCalls: forbiddenCalls + 1 }));
    }
    throw error;
  }
}
