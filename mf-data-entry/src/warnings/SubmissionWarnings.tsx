import { useCan } from '@amc-portal/shared-sdk';
import type { SubmissionStatus, Warning } from '@amc-portal/shared-sdk/contract';
import { ConfirmDialog, QueryStates, Section } from '@amc-portal/shared-sdk/ui';
import { Alert } from 'antd';
import { useState, type ReactElement } from 'react';
import { useAcceptFix, useDismiss, useRestore, useWarnings, type WhichYear } from './api';
import { useTexts } from './texts';
import { WarningList } from './WarningList';

export interface SubmissionWarningsProps extends WhichYear {
  status: SubmissionStatus;
}

export function SubmissionWarnings(props: SubmissionWarningsProps): ReactElement {
  const { country, year, status } = props;
  const t = useTexts();
  const query = useWarnings(props);
  const acceptFix = useAcceptFix();
  const dismiss = useDismiss();
  const restore = useRestore();
  const [fixing, setFixing] = useState<Warning>();
  const canDismiss = useCan()('change_submission') && (status === 'draft' || status === 'returned');
  const which = ({ key }: Warning): WhichYear & { key: string } => ({ country, year, key });
  // A refusal means that the list is behind the data.
  const orReload = { onError: (): void => void query.refetch() };

  return (
    <Section title={t('title')} description={t('purpose')}>
      <QueryStates query={query}>
        {({ results }) => (
          <WarningList
            warnings={results}
            isBusy={restore.isPending}
            canDismiss={canDismiss}
            canRestore={() => canDismiss}
            onAcceptFix={setFixing}
            onDismiss={(warning, reason) =>
              dismiss.mutateAsync({ body: { ...which(warning), reason } }, orReload)
            }
            onRestore={(warning) => restore.mutate({ body: which(warning) }, orReload)}
          />
        )}
      </QueryStates>
      {fixing && (
        <ConfirmDialog
          title={t('fix.question', { year: String(year) })}
          confirmLabel={t('fix.accept')}
          isDestructive={false}
          onConfirm={() => acceptFix.mutateAsync({ body: which(fixing) }, orReload)}
          onClose={() => setFixing(undefined)}
        >
          <p>{fixing.message}</p>
          <p>
            <strong>{fixing.fix?.message}</strong>
          </p>
          {t('fix.keepsOriginals')}
        </ConfirmDialog>
      )}
    </Section>
  );
}

/** For the steps that carry a year towards approval. It never holds them up. */
export function OpenWarningsNote(props: WhichYear): ReactElement | null {
  const t = useTexts();
  const { data, isError } = useWarnings(props);
  const total = data?.results.filter(({ dismissal }) => !dismissal).length;
  if (total === 0 && !isError) return null;
  const unknown = isError ? t('note.failed') : t('note.loading');
  return (
    <Alert
      type={total ? 'warning' : 'info'}
      showIcon
      title={total ? t('note.open', { total }) : unknown}
      style={{ marginBottom: 16 }}
    />
  );
}
