import { describeFailure, useFormat, type ApiFailure } from '@amc-portal/shared-sdk';
import { Alert, Button } from '@amc-portal/shared-sdk/controls';
import { LIMITS, MIB } from '@amc-portal/shared-sdk/limits';
import { useId, useState, type FormEvent, type ReactElement } from 'react';
import { useSendReport } from './api';
import { useTexts } from './texts';

const YEARS_OFFERED = 5;
const ERRORS_SHOWN = 20;
const STACK = { display: 'grid', gap: 4, gridTemplateColumns: 'minmax(0, 1fr)' };
const CONTROL = { minHeight: 40, width: '100%', font: 'inherit' };

/** The latest first. None lies ahead. */
function monthsSince(firstYear = Infinity): string[] {
  const thisMonth = new Date().toISOString().slice(0, 7);
  const thisYear = Number(thisMonth.slice(0, 4));
  const length = 12 * Math.max(YEARS_OFFERED, thisYear - firstYear + 1);
  return Array.from({ length }, (_, back) =>
    new Date(Date.UTC(thisYear, 11 - back)).toISOString().slice(0, 7),
  ).filter((month) => month <= thisMonth);
}

function Refusal({ failure }: { failure: ApiFailure }): ReactElement {
  const t = useTexts();
  const { findings = [] } = failure;
  const errors = findings.slice(0, ERRORS_SHOWN).map(({ sheet, row, column, message }, index) => (
    <li key={index}>
      <strong>{[sheet, row && t('row', { row }), column].filter(Boolean).join(' · ')}</strong>{' '}
      {message}
    </li>
  ));
  const list = <ul style={{ margin: 0, paddingInlineStart: 16 }}>{errors}</ul>;
  return (
    <Alert type="error" title={describeFailure(failure)} description={errors.length > 0 && list} />
  );
}

export function SendReport({
  link,
  firstYear,
}: {
  link?: string;
  firstYear?: number;
}): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const id = useId();
  const [range, setRange] = useState({ first: '', last: '' });
  const [isNil, setIsNil] = useState(false);
  const [file, setFile] = useState<File>();
  const sendFile = useSendReport('POST supplier/file/');
  const sendNil = useSendReport('POST supplier/nil/');
  const sending = isNil ? sendNil : sendFile;
  const isTooLarge = !isNil && (file?.size ?? 0) > LIMITS.supplierFileBytes;
  const limit = format.number(LIMITS.supplierFileBytes / MIB);

  function send(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (sending.isPending || isTooLarge) return;
    const form = event.currentTarget;
    const months = `${range.first}/${range.last}`;
    const onSuccess = (): void => {
      form.querySelectorAll<HTMLInputElement>('[type=file]').forEach((input) => (input.value = ''));
      setFile(undefined);
      setRange({ first: '', last: '' });
    };
    if (isNil) sendNil.mutate({ link, body: { months } }, { onSuccess });
    else if (file)
      sendFile.mutate({ link, form: { months, aggregated_file: file } }, { onSuccess });
  }

  function choose(end: 'first' | 'last', month: string): void {
    const next = { ...range, [end]: month };
    setRange(next.last < next.first ? { ...next, last: next.first } : next);
  }

  return (
    <form style={{ ...STACK, gap: 12 }} onSubmit={send}>
      {(['first', 'last'] as const).map((end) => (
        <div key={end} style={STACK}>
          <label htmlFor={id + end}>{t(`${end}Month`)}</label>
          <select
            id={id + end}
            required
            style={CONTROL}
            value={range[end]}
            onChange={({ target }) => choose(end, target.value)}
          >
            <option value="">{t('chooseMonth')}</option>
            {monthsSince(firstYear)
              .filter((month) => end === 'first' || month >= range.first)
              .map((month) => (
                <option key={month} value={month}>
                  {format.period(month)}
                </option>
              ))}
          </select>
        </div>
      ))}
      <label style={{ display: 'flex', gap: 8, alignItems: 'center', minHeight: 32 }}>
        <input
          type="checkbox"
          checked={isNil}
          disabled={sending.isPending}
          onChange={({ target }) => {
            setIsNil(target.checked);
            setFile(undefined);
            sending.reset();
          }}
        />
        {t('isNil')}
      </label>
      {!isNil && (
        <div style={STACK}>
          <label htmlFor={`${id}file`}>{t('file')}</label>
          <input
            id={`${id}file`}
            type="file"
            required
            accept=".xlsx,.xlsm,.xls,.ods,.csv,.tsv,.txt"
            aria-describedby={`${id}hint`}
            style={CONTROL}
            onChange={({ target }) => setFile(target.files?.[0])}
          />
          <span id={`${id}hint`}>{t('fileHint', { limit })}</span>
        </div>
      )}
      {isTooLarge && <Alert type="error" title={t('tooLarge', { limit })} />}
      <Button type="primary" size="large" htmlType="submit" loading={sending.isPending}>
        {t(isNil ? 'sendNil' : 'sendFile')}
      </Button>
      {sending.error && <Refusal failure={sending.error} />}
      {sending.data && <Alert type="success" showIcon title={sending.data.message} />}
    </form>
  );
}
