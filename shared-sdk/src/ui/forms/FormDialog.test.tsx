import { act, screen, waitFor } from '@testing-library/react';
import { Form, Input } from 'antd';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { ApiFailure } from '../../index';
import { renderWithProviders } from '../../testing';
import { useEditedRecord } from '../conflicts/useEditedRecord';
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

describe('when someone else has saved meanwhile', () => {
  const OPENED = { version: 1, name: 'Koshi', code: 'P1', note: '' };
  const STORED = { version: 2, name: 'Kosi', code: 'NP-P1', note: '' };

  async function meetConflict() {
    const saved = jest.fn();
    function Edit() {
      const [record, reload] = useEditedRecord(OPENED, async () => ({ data: STORED }));
      async function save(values) {
        if (record.version < 2) throw new ApiFailure(409, { code: 'stale_edit', message: 'No' });
        saved(values);
      }
      return (
        <FormDialog
          title="Edit"
          initialValues={record}
          onSave={save}
          onStale={reload}
          onClose={jest.fn()}
        >
          {['name', 'code', 'note'].map((name) => (
            <Form.Item key={name} name={name} label={`The ${name}`}>
              <Input />
            </Form.Item>
          ))}
        </FormDialog>
      );
    }
    const { user } = await renderWithProviders(<Edit />);
    await user.type(screen.getByLabelText('The name'), '!');
    await user.type(screen.getByLabelText('The note'), 'E{Enter}');
    expect((await screen.findByText('Kosi')).closest('dl')).toHaveTextContent(
      /^The nameKosiThe codeNP-P1$/,
    );
    expect(saved).not.toHaveBeenCalled();
    return { user, saved };
  }

  test('their values can be taken over, beside what they did not change', async () => {
    const { user, saved } = await meetConflict();
    await user.click(screen.getByText('Take the newer values'));
    await user.click(screen.getByText('Save'));
    await waitFor(() =>
      expect(saved).toHaveBeenCalledWith({ name: 'Kosi', code: 'NP-P1', note: 'E' }),
    );
  });

  test("the user's changes can be saved over theirs, and revert nothing else", async () => {
    const { user, saved } = await meetConflict();
    await user.click(screen.getByText('Save my changes'));
    await waitFor(() =>
      expect(saved).toHaveBeenCalledWith({ name: 'Koshi!', code: 'NP-P1', note: 'E' }),
    );
  });
});

test('the focus returns to the opener, and to its table once that is gone', async () => {
  let dropRow;
  function List() {
    const [hasRow, setHasRow] = useState(true);
    const [isOpen, setIsOpen] = useState(false);
    dropRow = () => setHasRow(false);
    return (
      <div tabIndex={0} data-testid="table">
        {hasRow && <button onClick={() => setIsOpen(true)}>Delete</button>}
        {isOpen && (
          <ConfirmDialog
            title="Sure?"
            confirmLabel="Go"
            onConfirm={jest.fn()}
            onClose={() => setIsOpen(false)}
          />
        )}
      </div>
    );
  }
  const { user } = await renderWithProviders(<List />);
  await user.click(screen.getByText('Delete'));
  await user.click(screen.getByText('Go'));
  await waitFor(() => expect(screen.getByText('Delete')).toHaveFocus());

  act(() => dropRow());
  await waitFor(() => expect(screen.getByTestId('table')).toHaveFocus());
});
