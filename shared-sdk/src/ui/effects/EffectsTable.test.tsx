import { screen } from '@testing-library/react';
import { renderWithProviders } from '../../testing';
import { EffectsTable } from './EffectsTable';

const whole = { months: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], estimated_share: 0 };

test('moves the open years, and only names the locked ones', async () => {
  const before = { ...whole, did: 10, estimated_share: 0.25 };
  await renderWithProviders(
    <EffectsTable
      effects={[
        { country: 'NPL', year: 2023, status: 'draft', before, after: { ...whole, did: 15 } },
        {
          country: 'NPL',
          year: 2022,
          status: 'approved',
          is_locked: true,
          before,
          after: { ...whole, did: 77 },
        },
      ]}
    />,
  );
  expect(screen.getByText('10.00 → 15.00').closest('td')).toHaveTextContent(
    'Some sources lack months → Whole year',
  );
  expect(screen.getByRole('alert')).toHaveTextContent(/stay as they are.*2022/);
  expect(document.body).not.toHaveTextContent('77');
});
