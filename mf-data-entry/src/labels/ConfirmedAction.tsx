import { ConfirmDialog } from '@amc-portal/shared-sdk/ui';
import { Button } from 'antd';
import { useState, type ReactElement } from 'react';
import type { UnknownLabel } from './api';
import { WRAPPING } from './wrapping';

const NAMED_IN_DIALOG = 8;

interface ConfirmedActionProps {
  title: string;
  /** What can go wrong. The largest of the labels follow it. */
  warning: string;
  confirmLabel: string;
  isDestructive: boolean;
  lines: UnknownLabel[];
  onConfirm: () => void;
}

/** A decision on many labels that the reader did not propose, and which so asks first. */
export function ConfirmedAction({ warning, lines, ...dialog }: ConfirmedActionProps): ReactElement {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <Button style={WRAPPING} onClick={() => setIsAsking(true)}>
        {dialog.title}
      </Button>
      {isAsking && (
        <ConfirmDialog {...dialog} onClose={() => setIsAsking(false)}>
          {warning}
          <ul>
            {lines.slice(0, NAMED_IN_DIALOG).map(({ label }) => (
              <li key={label}>
                <bdi>{label}</bdi>
              </li>
            ))}
          </ul>
        </ConfirmDialog>
      )}
    </>
  );
}
