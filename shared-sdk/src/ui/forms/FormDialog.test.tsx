import { screen, waitFor } from '@testing-library/react';
import { Form, Input } from 'antd';
import { Link } from 'react-router-dom';
import { ApiFailure } from '../../index';
import { renderWithProviders } from '../../testing';
import { ConfirmDialog } from './ConfirmDialog';
import { FormDialog } from './FormDialog';

async function openAndType(onSave = jest.fn()) {
  const onClose = jest.fn();
  const rendered = await renderWithProviders(
    <FormDialog title="Add" onSave={onSave} onClose={onClose}>
      <Form.Item name="name" label="Name">
        <Input />
      </Form.Item>
      <Link to="/elsewhere">Elsewhere</Link>
    </FormDialog>,
  );
  await rendered.user.type(screen.getByLabelText('Name'), 'Ko');
  return { ...rendered, onClose };
}

test("shows the server's error at its field, keeps the text, and saves again", async () => {
  const errors = { name: ['That name is taken.'] };
  const onSave = jest
    .fn()
    .mockRejectedValueOnce(new ApiFailure(409, { code: 'taken', message: 'No', errors }))
    .mockResolvedValue(undefined);
  const { user, onClose } = await openAndType(onSave);
  await user.click(screen.getByText('Save'));

  expect(await screen.findByText('That name is taken.')).toBeInTheDocument();
  expect(onClose).not.toHaveBeenCalled();
  await user.type(screen.getByLabelText('Name'), 'shi{Enter}');
  await waitFor(() => expect(onClose).toHaveBeenCalled());
  expect(onSave).toHaveBeenLastCalledWith({ name: 'Koshi' });
});

test('saves once on a double click', async () => {
  const onSave = jest.fn(() => new Promise(() => {}));
  const { user } = await openAndType(onSave);
  await user.dblClick(screen.getByText('Save'));

  await waitFor(() => expect(onSave).toHaveBeenCalledTimes(1));
});

test('asks before unsaved work is closed or left', async () => {
  const { user, onClose, address } = await openAndType();
  await user.click(screen.getByText('Cancel'));
  await user.click(await screen.findByText('Keep editing'));
  await user.click(screen.getByText('Elsewhere'));
  expect([onClose.mock.calls, address()]).toEqual([[], '/']);

  await user.click(await screen.findByText('Discard'));
  await waitFor(() => expect(address()).toBe('/elsewhere'));
});

test('a typed word unlocks "delete all"', async () => {
  const { user } = await renderWithProviders(
    <ConfirmDialog
      title="All"
      confirmLabel="Go"
      needsTypedWord
      onConfirm={jest.fn()}
      onClose={jest.fn()}
    />,
  );
  const button = screen.getByText('Go').closest('button');

  expect(button).toBeDisabled();
  await user.type(screen.getByLabelText('Type DELETE to confirm'), 'delete');
  expect(button).toBeEnabled();
});
