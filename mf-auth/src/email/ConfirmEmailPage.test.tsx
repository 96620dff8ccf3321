import { failure, renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen } from '@testing-library/react';
import { ConfirmEmailPage } from './ConfirmEmailPage';

const CONFIRM = 'POST auth/user-email-confirm/';

test("asks for the app's code once the server wants one, and keeps the password", async () => {
  const { user, requests } = await renderWithProviders(<ConfirmEmailPage />, {
    profile: null,
    path: '/auth/confirm-email#proof',
    replies: {
      [CONFIRM]: ({ body: { otp } }) => {
        if (otp === '123456') return { message: 'Moved.' };
        const code = otp ? 'app_code_wrong' : 'app_code_needed';
        return failure(422, { code, message: 'Refused.', errors: { otp: ['Wrong code.'] } });
      },
    },
  });
  expect(screen.queryByLabelText('Code from your app')).toBeNull();
  await user.type(await screen.findByLabelText('Password'), 'pw{Enter}');
  const field = await screen.findByLabelText('Code from your app');
  expect(field).toHaveFocus();
  await user.keyboard('12345{Enter}');
  expect(await screen.findByText('Wrong code.')).toBeInTheDocument();
  await user.type(field, '6{Enter}');

  expect(await screen.findByText('Moved.')).toBeVisible();
  expect(requests(CONFIRM).at(-1).body).toEqual({ proof: 'proof', password: 'pw', otp: '123456' });
});
