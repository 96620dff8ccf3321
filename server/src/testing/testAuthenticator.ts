import { appCode } from '@amc-portal/tooling/appCode';
import type { TestClient } from './testClient';
import { TEST_PASSWORD } from './testPortal';

/** `otp` is a code of the app that this one replaces. */
export async function setUpApp(user: TestClient, otp?: string) {
  const { key } = (await user.post('auth/authenticator-begin/', { password: TEST_PASSWORD, otp }))
    .body;
  const firstCode = appCode(key);
  const { body } = await user.post('auth/authenticator-confirm/', { otp: firstCode });
  return { key: key as string, firstCode, recoveryCodes: body.recovery_codes as string[] };
}
