import { signOut, useApiMutation, useSessionStore, type CallOptions } from '@amc-portal/shared-sdk';
import type { Sent } from '@amc-portal/shared-sdk/contract';

type ProfileCall =
  | 'PUT auth/userprofile-update/'
  | 'POST auth/userprofile-picture/'
  | 'DELETE auth/userprofile-picture/'
  | 'POST auth/user-change-2fa-status/';

interface ProfileChange<Name extends ProfileCall> {
  save: (options: CallOptions<Name>) => Promise<void>;
  isSaving: boolean;
}

/** A change whose reply is the new profile, which the whole portal then shows. */
export function useProfileChange<Name extends ProfileCall>(name: Name): ProfileChange<Name> {
  const { mutateAsync, isPending } = useApiMutation<ProfileCall>(name, { invalidates: 'users' });

  async function save(options: CallOptions<Name>): Promise<void> {
    const { data } = await mutateAsync(options as CallOptions<ProfileCall>);
    useSessionStore.setState(({ profile }) => (profile?.id === data.id ? { profile: data } : {}));
  }

  return { save, isSaving: isPending };
}

export type PasswordChange = Sent<'POST auth/user-password-change/', 'body'>;

export function useChangePassword(): (change: PasswordChange) => Promise<void> {
  const { mutateAsync } = useApiMutation('POST auth/user-password-change/');
  return async ({ old_password, new_password, otp }) => {
    await mutateAsync({ body: { old_password, new_password, otp } });
    await signOut({ isEndedOnServer: true });
  };
}
