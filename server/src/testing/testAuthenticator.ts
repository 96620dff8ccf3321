import { appCode } from '@amc-portal/tooling/appCode';
import type { TestClient } from './testClient';
import { TEST_PASSWORD } from './testPortal';

export async function setUpApp(user: TestClient) {
  const { key } = (await user.post('auth/authenticator-begin/', { password: TEST_PASSWORD })).body;
  const firstCode = appCode(key);
  const { body } = await user.post('auth/authenticator-confirm/', { otp: firstCode });
  return { key: key as string, firstCode, recoveryCodes: body.recovery_codes as string[] };
}
