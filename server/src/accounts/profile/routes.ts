import { LIMITS } from '@amc-portal/shared-sdk/contract';
import { ApiError, EVEN_WITHOUT_APP, PUBLIC, SIGNED_IN, toUploadedFile } from '../../platform';
import type { AddRoute } from '../../platform';
import type { PasswordServices } from '../auth/passwordPolicy';
import { clearRefreshCookie } from '../auth/refreshCookie';
import { readPicture, setPicture } from './pictures';
import { changePassword, readProfile, setTwoStep, updateProfile } from './service';

export function profileRoutes(route: AddRoute, { database, passwords }: PasswordServices): void {
  const db = database.read;

  route('GET auth/userprofile-detail/', EVEN_WITHOUT_APP, async ({ actor }) => ({
    results: [{ user: await readProfile(db, actor) }],
  }));

  route('PUT auth/userprofile-update/', EVEN_WITHOUT_APP, async ({ body, actor, t }) => {
    // Whoever must first set up an app may choose the language to do it in, and no more.
    if (actor.lacksRequiredApp && body.name) throw new ApiError(403, 'app_required');
    await updateProfile(database, actor, body);
    return { message: t('profile_updated'), data: await readProfile(db, actor) };
  });

  route(
    'POST auth/userprofile-picture/',
    { ...SIGNED_IN, maxFileBytes: LIMITS.pictureBytes },
    async ({ form, actor, t }) => {
      const { bytes } = await toUploadedFile(form.profile_pic);
      await setPicture(database, actor, Buffer.from(bytes));
      return { message: t('profile_updated'), data: await readProfile(db, actor) };
    },
  );

  route('DELETE auth/userprofile-picture/', SIGNED_IN, async ({ actor, t }) => {
    await setPicture(database, actor, null);
    return { message: t('profile_updated'), data: await readProfile(db, actor) };
  });

  route('GET auth/userprofile-picture/{key}/', PUBLIC, async ({ params, reply }) => {
    const picture = await readPicture(db, params.key);
    void reply.header('cache-control', 'private, max-age=604800, immutable');
    return picture;
  });

  route(
    'POST auth/user-password-change/',
    SIGNED_IN,
    async ({ body, actor, address, reply, t }) => {
      await changePassword(database, passwords, actor, { ...body, address });
      clearRefreshCookie(reply);
      return { message: t('password_changed') };
    },
  );

  route('POST auth/user-change-2fa-status/', SIGNED_IN, async ({ body, actor, address, t }) => {
    await setTwoStep(database, actor, { ...body, address });
    const data = await readProfile(db, actor);
    return { message: t(data.enable_2fa ? 'two_step_on' : 'two_step_off'), data };
  });
}
