import { useEffect, type ReactElement } from 'react';
import { useBlocker } from 'react-router-dom';
import { useSessionStore } from '../../index';
import { Dialog } from '../dialogs/Dialog';
import { useTexts } from './texts';

interface DiscardDialogProps {
  onDiscard: () => void;
  onClose: () => void;
}

export function DiscardDialog({ onDiscard, onClose }: DiscardDialogProps): ReactElement {
  const t = useTexts();
  return (
    <Dialog
      title={t('unsaved.title')}
      okText={t('unsaved.discard')}
      okButtonProps={{ danger: true }}
      cancelText={t('unsaved.keep')}
      onOk={onDiscard}
      onCancel={onClose}
    >
      {t('unsaved.body')}
    </Dialog>
  );
}

/** While it is rendered, asks before the page is left. The router allows one at a time. */
export function UnsavedGuard({ isPaused }: { isPaused?: () => boolean }): ReactElement | null {
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      currentLocation.pathname !== nextLocation.pathname &&
      useSessionStore.getState().hasToken &&
      !isPaused?.(),
  );

  useEffect(() => {
    const warn = (event: BeforeUnloadEvent): void => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, []);

  if (blocker.state !== 'blocked') return null;
  return <DiscardDialog onDiscard={blocker.proceed} onClose={blocker.reset} />;
}
