import type { ReactElement } from 'react';
import type { UnknownLabel } from './api';
import { useTexts } from './texts';

/** What the file's own column says of a label. */
export function Ingredients({ line }: { line: UnknownLabel }): ReactElement | null {
  const t = useTexts();
  if (!line.ingredients) return null;
  return (
    <div style={{ fontSize: 13, overflowWrap: 'anywhere' }}>
      {t('line.ingredients')} <bdi>{line.ingredients}</bdi>
    </div>
  );
}
