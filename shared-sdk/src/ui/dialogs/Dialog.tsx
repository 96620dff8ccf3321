import { Modal, type ModalProps } from 'antd';
import { useEffect, useState, type ReactElement } from 'react';
import { readWayBack, returnFocus } from './returnFocus';

/** Open for as long as it is rendered. antd's `Modal` gives the focus back only if it stays so. */
export function Dialog(props: Omit<ModalProps, 'open'>): ReactElement {
  const [wayBack] = useState(readWayBack);
  // Not before the dialog's own hold on the focus has ended.
  useEffect(() => () => queueMicrotask(() => returnFocus(wayBack)), [wayBack]);
  return <Modal {...props} open />;
}
