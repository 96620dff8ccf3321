import { ConfirmDialog } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { useApply, usePreview, type Change } from './api';
import { ChangePreview } from './ChangePreview';

export const REVIEW_WIDTH = 860;

export interface Review {
  change: Change;
  kind: 'save' | 'delete' | 'deleteAll';
  onApplied?: () => void;
}

/** Nothing is applied until its effect has been shown. */
export function ReviewDialog({
  change,
  kind,
  onApplied,
  onClose,
}: Review & { onClose: () => void }): ReactElement {
  const t = useTexts();
  const preview = usePreview(change);
  const apply = useApply();
  const isSave = kind === 'save';
  return (
    <ConfirmDialog
      width={REVIEW_WIDTH}
      title={t(isSave ? 'review.title' : 'deleteTitle')}
      confirmLabel={t(isSave ? 'review.apply' : 'delete')}
      isDestructive={!isSave}
      needsTypedWord={kind === 'deleteAll'}
      isDisabled={!preview.data}
      onConfirm={() => apply(change).then(onApplied)}
      onClose={onClose}
    >
      <ChangePreview preview={preview} />
    </ConfirmDialog>
  );
}
