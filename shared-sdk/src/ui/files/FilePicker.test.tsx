import { fireEvent, screen } from '@testing-library/react';
import { MIB } from '../../contract/limits';
import { renderWithProviders } from '../../testing';
import { Field } from '../layout/Field';
import { FilePicker } from './FilePicker';

const sales = new File(['a,b'], 'sales.csv');

async function renderPicker() {
  const onChange = jest.fn();
  const { user } = await renderWithProviders(
    <Field label="File">
      {(id) => (
        <FilePicker
          id={id}
          file={undefined}
          onChange={onChange}
          extensions={['.csv']}
          hint="A CSV."
          maxBytes={MIB}
        />
      )}
    </Field>,
  );
  return { user, onChange };
}

function drop(...files: File[]) {
  fireEvent.drop(screen.getByText('Drop a file here'), { dataTransfer: { files } });
}

test('takes a chosen file and a dropped one', async () => {
  const { user, onChange } = await renderPicker();
  await user.upload(screen.getByLabelText('File'), sales);
  drop(sales);
  expect(onChange.mock.calls).toEqual([[sales], [sales]]);
});

test("opens the system's dialog from the keyboard", async () => {
  const { user } = await renderPicker();
  const onOpen = jest.fn();
  screen.getByLabelText('File').addEventListener('click', onOpen);
  await user.tab();
  await user.keyboard('{Enter}');
  expect(onOpen).toHaveBeenCalledTimes(1);
});

test('refuses several files, and one past the limit, but takes one at the limit', async () => {
  const { onChange } = await renderPicker();
  drop(sales, sales);
  expect(screen.getByRole('alert')).toHaveTextContent('Drop one file at a time.');
  drop(new File([new Uint8Array(MIB + 1)], 'big.csv'));
  expect(screen.getByRole('alert')).toHaveTextContent('big.csv is larger than the limit of 1 MiB.');
  expect(onChange).not.toHaveBeenCalled();

  drop(new File([new Uint8Array(MIB)], 'full.csv'));
  expect(onChange).toHaveBeenCalledTimes(1);
  expect(screen.queryByRole('alert')).toBeNull();
});
