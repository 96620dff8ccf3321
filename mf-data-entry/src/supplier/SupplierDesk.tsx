import { describeFailure, i18n, useFormat } from '@amc-portal/shared-sdk';
import type { SupplierStatus } from '@amc-portal/shared-sdk/contract';
import { Alert, Button } from '@amc-portal/shared-sdk/controls';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { useSupplierStatus } from './api';
import { SendReport } from './SendReport';
import { useTexts } from './texts';

// This page opens on phones without a sign-in, so it does without the UI kit.

const HEADING = { marginBlock: '24px 8px', fontSize: 16 };

function Lines({ title, lines }: { title: string; lines: ReactNode[] }): ReactElement | null {
  if (lines.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2 style={HEADING}>{title}</h2>
      <ul style={{ margin: 0, paddingInlineStart: 20 }}>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </section>
  );
}

/** What one source has sent and still owes, and the form to send more. */
export function SupplierDesk({ link }: { link?: string }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const query = useSupplierStatus(link);
  const status = query.data?.data;
  const language = status?.language;
  useEffect(() => {
    // A language that was chosen in this browser goes first.
    if (link && language && !localStorage.getItem('language')) void i18n.changeLanguage(language);
  }, [link, language]);

  if (query.error && (!status || query.error.status === 401)) {
    const retry = <Button onClick={() => void query.refetch()}>{t('retry')}</Button>;
    return (
      <Alert
        type="error"
        showIcon
        title={describeFailure(query.error)}
        action={query.error.status !== 401 && retry}
      />
    );
  }
  if (!status) return <p role="status">{t('loading')}</p>;

  const { source, country, years, waiting, returned } = status;
  const describe = ({ kind, name, months }: SupplierStatus['waiting'][number]): ReactElement => (
    <>
      {format.period(months)} · <bdi>{kind === 'nil' ? t('nil') : name}</bdi>
    </>
  );
  const due = years.flatMap(({ year, late, awaited, due_date }) => [
    ...(late.length > 0 ? [t('late', { months: format.months(late, year) })] : []),
    ...(due_date
      ? [
          t('awaited', {
            months: format.months(awaited, year),
            date: format.date(`${due_date}T12:00`),
          }),
        ]
      : []),
  ]);

  return (
    <div style={{ overflowWrap: 'anywhere' }}>
      <p style={{ margin: 0, fontWeight: 600 }}>
        <bdi>{source}</bdi> · {country.name}
      </p>
      <Lines
        title={t('returned')}
        lines={returned.map((one) => (
          <>
            {describe(one)}
            <p dir="auto" style={{ margin: 0, whiteSpace: 'pre-line', fontWeight: 600 }}>
              {one.reason}
            </p>
          </>
        ))}
      />
      <Lines title={t('due')} lines={due.length > 0 ? due : [t('nothingDue')]} />
      <h2 style={HEADING}>{t('send')}</h2>
      <SendReport link={link} firstYear={years.at(-1)?.year} />
      <Lines title={t('waiting')} lines={waiting.map(describe)} />
      <Lines
        title={t('received')}
        lines={years
          .filter(({ received }) => received.length > 0)
          .map(({ year, received }) => format.months(received, year))}
      />
    </div>
  );
}
