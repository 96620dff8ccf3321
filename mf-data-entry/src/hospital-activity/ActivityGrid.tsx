import { toast, useApiMutation, useFormat } from '@amc-portal/shared-sdk';
import type { ActivityPeriod } from '@amc-portal/shared-sdk/contract';
import {
  NewerValues,
  NumberInput,
  readTypedNumber,
  Section,
  UnsavedGuard,
  type TypedNumber,
} from '@amc-portal/shared-sdk/ui';
import { Button, Flex, Typography } from 'antd';
import { useId, type ClipboardEvent, type KeyboardEvent, type ReactElement } from 'react';
import { useTexts } from './texts';

const COLUMNS = ['patient_days', 'admissions'] as const;
const STEPS: Partial<Record<string, number>> = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };
const MONTHS = Array.from({ length: 12 }, (_, index) => index + 1);

/** By a period's first month: what is typed, and what was stored when the typing began. */
export type Edits = Record<
  number,
  Record<(typeof COLUMNS)[number], TypedNumber> & { before: ActivityPeriod }
>;

interface ActivityGridProps {
  country: string;
  year: number;
  source: string;
  stored: ActivityPeriod[];
  mayWrite: boolean;
  edits: Edits;
  onEdit: (edits: Edits) => void;
}

const isAmount = (value: TypedNumber): value is number | null =>
  typeof value !== 'string' && (value ?? 0) >= 0;

/** A row for each month. A quarter or a year that is stored whole is one row. */
function rowsOf(stored: ActivityPeriod[]): ActivityPeriod[] {
  return MONTHS.flatMap((month) => {
    const period = stored.find((one) => one.first_month <= month && month <= one.last_month);
    if (period) return period.first_month === month ? period : [];
    return { first_month: month, last_month: month, patient_days: null, admissions: null };
  });
}

export function ActivityGrid(props: ActivityGridProps): ReactElement {
  const { country, year, source, mayWrite, edits, onEdit } = props;
  const t = useTexts();
  const format = useFormat();
  const gridId = useId();
  const save = useApiMutation('POST sources/activity-save/', { invalidates: 'figures' });
  const rows = rowsOf(props.stored);
  const edited = Object.values(edits);
  const periods = edited.flatMap(({ before, patient_days, admissions }) =>
    isAmount(patient_days) && isAmount(admissions)
      ? { ...before, patient_days, admissions, before }
      : [],
  );

  const overtaken = rows.filter((row) => {
    const before = edits[row.first_month]?.before;
    return before && COLUMNS.some((column) => before[column] !== row[column]);
  });
  const nameOf = (row: ActivityPeriod): string =>
    format.months(MONTHS.slice(row.first_month - 1, row.last_month), year);
  const newer = overtaken.flatMap((row) =>
    COLUMNS.map((column) => ({
      label: t('cell', { column: t(column), period: nameOf(row) }),
      text: row[column] === null ? '' : format.number(row[column]),
    })),
  );

  function store(sent: typeof periods): void {
    save.mutate(
      { body: { country, year, source, periods: sent } },
      { onSuccess: () => onEdit({}) },
    );
  }

  /** A cell that the user left alone keeps its newer amount. */
  function saveOverNewer(): void {
    const rebased = periods.map((one) => {
      const before = overtaken.find((row) => row.first_month === one.first_month) ?? one.before;
      const amount = (column: (typeof COLUMNS)[number]): number | null =>
        (one[column] === one.before[column] ? before : one)[column];
      return {
        ...one,
        patient_days: amount('patient_days'),
        admissions: amount('admissions'),
        before,
      };
    });
    store(rebased);
  }

  function takeNewer(): void {
    const kept = edited.filter(
      ({ before }) => !overtaken.some((row) => row.first_month === before.first_month),
    );
    onEdit(Object.fromEntries(kept.map((edit) => [edit.before.first_month, edit])));
  }

  /** Sets a block of cells, from this one down and across. */
  function fill(top: number, left: number, block: TypedNumber[][]): void {
    const next = { ...edits };
    for (const [down, values] of block.entries()) {
      for (const [across, value] of values.entries()) {
        const [row, column] = [rows[top + down], COLUMNS[left + across]];
        if (!row || !column) return toast.error(t('tooWide'));
        next[row.first_month] = {
          ...(next[row.first_month] ?? { ...row, before: row }),
          [column]: value,
        };
      }
    }
    onEdit(next);
  }

  function paste(event: ClipboardEvent, top: number, left: number): void {
    const text = event.clipboardData.getData('text').replace(/\r?\n$/, '');
    if (!mayWrite || !/[\t\n]/.test(text)) return;
    event.preventDefault();
    const read = (cell: string): TypedNumber =>
      readTypedNumber(cell, format.language) ?? (cell.trim() || null);
    fill(
      top,
      left,
      text.split('\n').map((line) => line.split('\t').map(read)),
    );
  }

  function move(event: KeyboardEvent, top: number, left: number): void {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const next = document.getElementById(`${gridId}-${top + step}-${left}`);
    next?.focus();
    if (next instanceof HTMLInputElement) next.select();
  }

  return (
    <Section title={source} description={mayWrite && t('hint')}>
      {edited.length > 0 && <UnsavedGuard />}
      {newer.length > 0 && !save.isPending && (
        <NewerValues
          values={newer}
          onTake={takeNewer}
          onSaveMine={periods.length === edited.length ? saveOverNewer : undefined}
        />
      )}
      <table
        aria-label={t('title')}
        style={{ maxWidth: 560, borderSpacing: 4, borderCollapse: 'separate' }}
      >
        <thead>
          <tr>
            <th scope="col" style={{ textAlign: 'start' }}>
              {t('period')}
            </th>
            {COLUMNS.map((column) => (
              <th key={column} scope="col" style={{ textAlign: 'end' }}>
                {t(column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, top) => {
            const period = nameOf(row);
            return (
              <tr key={row.first_month}>
                <th scope="row" style={{ textAlign: 'start', fontWeight: 400 }}>
                  {period}
                </th>
                {COLUMNS.map((column, left) => {
                  const value = (edits[row.first_month] ?? row)[column];
                  const id = `${gridId}-${top}-${left}`;
                  const isInvalid = !isAmount(value);
                  return (
                    <td key={column}>
                      <NumberInput
                        id={id}
                        aria-label={t('cell', { column: t(column), period })}
                        aria-invalid={isInvalid}
                        aria-describedby={isInvalid ? `${id}-error` : undefined}
                        status={isInvalid ? 'error' : undefined}
                        readOnly={!mayWrite || save.isPending}
                        style={{ textAlign: 'end' }}
                        value={value}
                        onChange={(typed) => fill(top, left, [[typed]])}
                        onKeyDown={(event) => move(event, top, left)}
                        onPaste={(event) => paste(event, top, left)}
                      />
                      {isInvalid && (
                        <Typography.Text id={`${id}-error`} type="danger">
                          {t('invalid')}
                        </Typography.Text>
                      )}
                    </td>
                  );
                })}
              </tr>
            );
          })}
        </tbody>
      </table>
      {mayWrite && (
        <Flex wrap gap={8}>
          <Button
            type="primary"
            loading={save.isPending}
            disabled={edited.length === 0 || periods.length < edited.length}
            onClick={() => store(periods)}
          >
            {t('save')}
          </Button>
          {edited.length > 0 && <Button onClick={() => onEdit({})}>{t('discard')}</Button>}
        </Flex>
      )}
    </Section>
  );
}
