import type { CallName, Reply } from '../contract';
import { asAttempt } from './attempts';
import type { CallArguments, RequestParts } from './callOptions';
import { send, unreachable } from './send';
import { sendSignedIn } from './sendSignedIn';

/** These carry no token, and a 401 from them is an answer rather than a lapsed sign-in. */
const PUBLIC_CALLS = new Set<CallName>([
  'POST auth/user-login/',
  'POST auth/user-login-2fa-verify-otp/',
  'POST auth/user-login-2fa-resend-otp/',
  'POST auth/user-password-reset-send-otp/',
  'POST auth/user-password-reset-verify-otp/',
  'POST auth/user-email-confirm/',
  'POST auth/user-invitation-check/',
  'POST auth/user-reset-password/',
  'POST auth/user-sign-up/',
  'POST auth/token-refresh/',
  'GET auth/iso-country-list/',
  'GET auth/country-flag/{iso3}/',
  'GET auth/userprofile-picture/{key}/',
  'GET health/',
  'GET openapi.json',
]);

export async function callApi<Name extends CallName>(
  name: Name,
  parts: RequestParts,
): Promise<Reply<Name>> {
  const isPublic = PUBLIC_CALLS.has(name);
  async function ask(sent: RequestParts): Promise<unknown> {
    const response = await (isPublic || sent.link ? send : sendSignedIn)(name, sent);
    // The link can also break in the middle of a reply.
    return response.json().catch((error: unknown) => {
      throw sent.signal?.aborted ? error : unreachable();
    });
  }
  return (await (isPublic ? ask(parts) : asAttempt(name, parts, ask))) as Reply<Name>;
}

/** Makes a call of the contract. It throws an `ApiFailure`, and toasts nothing about it. */
export function api<Name extends CallName>(
  name: Name,
  ...[options]: CallArguments<Name>
): Promise<Reply<Name>> {
  return callApi(name, (options ?? {}) as RequestParts);
}
