import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen, waitFor } from '@testing-library/react';
import { AuthenticatorSection } from './AuthenticatorSection';

const RENEW = 'POST auth/authenticator-recovery-codes/';

function open(state, onRecoveryCodes = jest.fn()) {
  return renderWithProviders(<AuthenticatorSection onRecoveryCodes={onRecoveryCodes} />, {
    replies: {
      'GET auth/authenticator/': { state, is_required: false, recovery_codes_left: 3 },
      [RENEW]: { message: '', recovery_codes: ['new'] },
    },
  });
}

test('a first app takes the password alone', async () => {
  const { user } = await open('off');
  await user.click(await screen.findByText('Set up an app'));

  expect(await screen.findByLabelText('Password')).toBeInTheDocument();
  expect(screen.queryByLabelText('Code from your app')).toBeNull();
});

test('a change to an app takes its code too', async () => {
  const onRecoveryCodes = jest.fn();
  const { user, requests } = await open('on', onRecoveryCodes);
  await user.click(await screen.findByText('New recovery codes'));
  await user.type(await screen.findByLabelText('Password'), 'pw');
  await user.type(screen.getByLabelText('Code from your app'), '123456');
  await user.click(screen.getByText('Continue'));

  await waitFor(() => expect(onRecoveryCodes).toHaveBeenCalledWith(['new']));
  expect(requests(RENEW)[0].body).toEqual({ password: 'pw', otp: '123456' });
});
