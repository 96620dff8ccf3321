import type { ReactElement } from 'react';

export function Reason({ text }: { text: string | null }): ReactElement {
  return (
    <div dir="auto" style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
      {text}
    </div>
  );
}
