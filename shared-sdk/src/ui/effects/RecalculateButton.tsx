import { Button } from 'antd';
import { useState, type ReactElement } from 'react';
import { useApiMutation, useApiQuery, useCan } from '../../index';
import { ConfirmDialog } from '../forms/ConfirmDialog';
import { JobProgress, useJobId } from '../jobs/JobProgress';
import { QueryStates } from '../states/QueryStates';
import { MovingYears } from './EffectsTable';
import { useTexts } from './texts';

const CALL = 'POST glass-data/submission-recalculate/';

interface CountryYear {
  country: string;
  year: number;
}

function RecalculateDialog({
  onClose,
  ...body
}: CountryYear & { onClose: () => void }): ReactElement {
  const t = useTexts();
  const jobId = useJobId();
  const preview = useApiQuery(
    CALL,
    { body: { ...body, dry_run: true }, jobId },
    { staleTime: 'static', gcTime: 0 },
  );
  const recalculate = useApiMutation(CALL, { invalidates: 'figures' });
  return (
    <ConfirmDialog
      width={860}
      title={t('recalculateTitle', { year: body.year })}
      confirmLabel={t('recalculate')}
      isDestructive={false}
      isDisabled={!preview.data}
      onConfirm={() => recalculate.mutateAsync({ body, jobId })}
      onClose={onClose}
    >
      <p>{t('recalculateText')}</p>
      <QueryStates query={preview}>{({ data }) => <MovingYears years={[data]} />}</QueryStates>
      {preview.isFetching && <JobProgress jobId={jobId} />}
      {recalculate.isPending && <JobProgress jobId={jobId} canStop />}
    </ConfirmDialog>
  );
}

/** Moves a year to the tables, products and sources in force, once the difference has been shown. */
export function RecalculateButton(props: CountryYear): ReactElement | null {
  const t = useTexts();
  const [isOpen, setIsOpen] = useState(false);
  if (!useCan()('approve_submission')) return null;
  return (
    <>
      <Button size="small" onClick={() => setIsOpen(true)}>
        {t('recalculate')}
      </Button>
      {isOpen && <RecalculateDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}
