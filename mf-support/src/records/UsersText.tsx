import type { ReactElement } from 'react';

/** Text that a user wrote, in its own direction and with its own line breaks. */
export function UsersText({ children }: { children: string }): ReactElement {
  return (
    <div dir="auto" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
      {children}
    </div>
  );
}
