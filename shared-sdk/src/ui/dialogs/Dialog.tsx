import { Modal, type ModalProps } from 'antd';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { readWayBack, returnFocus } from './returnFocus';

/** The modal is hidden during its first render, where a field's `autoFocus` would be lost. */
function OnceShown({ children }: { children: ReactNode }): ReactNode {
  const [isShown, setIsShown] = useState(false);
  useEffect(() => setIsShown(true), []);
  return isShown && children;
}

/** Open for as long as it is rendered. antd's `Modal` gives the focus back only if it stays so. */
export function Dialog({ children, ...props }: Omit<ModalProps, 'open'>): ReactElement {
  const [wayBack] = useState(readWayBack);
  // Not before the dialog's own hold on the focus has ended.
  useEffect(() => () => queueMicrotask(() => returnFocus(wayBack)), [wayBack]);
  return (
    <Modal {...props} open>
      <OnceShown>{children}</OnceShown>
    </Modal>
  );
}
