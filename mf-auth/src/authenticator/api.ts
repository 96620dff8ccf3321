import { useApiMutation, useApiQuery, type ApiMutation } from '@amc-portal/shared-sdk';
import type { AuthenticatorStatus } from '@amc-portal/shared-sdk/contract';
import type { QueryLike } from '@amc-portal/shared-sdk/ui';

type AuthenticatorChange =
  | 'POST auth/authenticator-begin/'
  | 'POST auth/authenticator-confirm/'
  | 'POST auth/authenticator-recovery-codes/'
  | 'POST auth/authenticator-remove/';

export function useAuthenticator(): QueryLike<AuthenticatorStatus> {
  return useApiQuery('GET auth/authenticator/', {}, { staleTime: 0 });
}

export function useHasApp(): boolean {
  return (useAuthenticator().data?.state ?? 'off') !== 'off';
}

/** A new app also ends the user's other sign-ins. */
export function useAuthenticatorChange<Name extends AuthenticatorChange>(
  name: Name,
): ApiMutation<Name> {
  return useApiMutation(name, {
    invalidates: ['GET auth/authenticator/', 'GET auth/session-list/', 'GET auth/user-list/'],
  });
}
