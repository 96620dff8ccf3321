import { useProfile } from '@amc-portal/shared-sdk';
import { failure, renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen, waitFor } from '@testing-library/react';
import type { ReactElement } from 'react';
import { DetailsSection } from './DetailsSection';

const SAVE = 'PUT auth/userprofile-update/';
let stored;

function OwnDetails(): ReactElement | null {
  const profile = useProfile();
  stored ??= profile;
  return profile && <DetailsSection profile={profile} />;
}

test('shows a name that was changed meanwhile, and goes on from each stored name', async () => {
  const { user, requests } = await renderWithProviders(<OwnDetails />, {
    replies: {
      'GET auth/userprofile-detail/': () => ({ results: [{ user: stored }] }),
      [SAVE]: ({ body: { name, before } }) => {
        if (before.name !== stored.name) return failure(409, { code: 'stale_edit' });
        stored = { ...stored, name };
        return { message: 'Saved', data: stored };
      },
    },
  });
  const field = await screen.findByRole('textbox');
  stored = { ...stored, name: 'Sita' };
  await user.clear(field);
  await user.type(field, 'Gita{Enter}');
  await screen.findByText('Sita', { selector: 'dd bdi' });
  expect(stored.name).toBe('Sita');

  await user.type(field, '{Enter}');
  await screen.findByText('Saved');
  await user.type(field, ' K{Enter}');
  await waitFor(() => expect(stored.name).toBe('Gita K'));
  expect(requests(SAVE)).toHaveLength(3);
});
