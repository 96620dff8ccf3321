import { renderWithProviders } from '@amc-portal/shared-sdk/testing';
import { screen } from '@testing-library/react';
import { ContactsPage } from './ContactsPage';

const contact = { id: 1, name: 'Help desk', email: 'help?cc=x@example.org', phone: '', version: 1 };

function open(permissions) {
  return renderWithProviders(<ContactsPage />, {
    permissions,
    replies: { 'GET resources/contact-list/': { count: 1, results: [contact] } },
  });
}

test('links an e-mail address without letting it add fields to the message', async () => {
  await open(['view_contact']);
  const link = await screen.findByText(contact.email);
  expect(link).toHaveAttribute('href', 'mailto:help%3Fcc%3Dx@example.org');
});

test.each([
  [['add_contact', 'all_countries'], 1],
  [['add_contact'], 0],
])('offers to add to the shared list only for all countries: %j', async (permissions, buttons) => {
  await open(permissions);
  await screen.findByText('Help desk');
  expect(screen.queryAllByText('Add contact')).toHaveLength(buttons);
});
