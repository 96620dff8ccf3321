import type { CSSProperties } from 'react';

/** For a button whose text may be longer than a phone is wide. */
export const WRAPPING: CSSProperties = { height: 'auto', minHeight: 36, whiteSpace: 'normal' };
