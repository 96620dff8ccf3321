import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen } from '@testing-library/react';
import { Form } from 'antd';
import { ConsequenceAlert } from './ConsequenceAlert';
import { findConsequences } from './consequences';

const role = (id, name, codes) => ({
  id,
  name,
  user_count: 1,
  permissions: [...codes, 'view_contact', 'view_dashboard'].map((codename) => ({ codename })),
});
const clerk = role(1, 'Data Manager', ['view_faq']);
const lead = role(2, 'Lead', ['view_faq', 'change_user']);
const chief = role(3, 'Chief', ['view_faq', 'add_faq', 'change_user', 'all_countries']);
const roles = [clerk, lead, chief];

test('says who can no longer manage their team, once it gets a permission that they lack', async () => {
  await renderWithProviders(
    <Form initialValues={{ permissions: ['view_faq', 'add_faq'] }}>
      <Form.Item name="permissions" noStyle>
        <input hidden />
      </Form.Item>
      <ConsequenceAlert role={clerk} roles={roles} />
    </Form>,
  );
  const alert = await screen.findByRole('alert');
  expect(alert).toHaveTextContent(/role Lead can no longer .* role Data Manager\./);
  expect(alert).not.toHaveTextContent('Chief');
});

test.each([
  [clerk, ['view_faq'], []],
  [clerk, [], []],
  [lead, ['change_user'], [{ kind: 'cannotManage', role: 'Lead', team: 'Data Manager' }]],
  [
    chief,
    ['view_faq', 'add_faq', 'change_user'],
    [
      { kind: 'oneCountry', role: 'Chief' },
      { kind: 'ownLoss', role: 'Chief' },
    ],
  ],
])('finds what follows from a change (%#)', (edited, codes, expected) => {
  expect(findConsequences(edited, codes, roles, 'Chief')).toEqual(expected);
});
