import { useSyncExternalStore } from 'react';

const NARROW_SCREEN = '(width < 992px)';

function onChange(listener: () => void): () => void {
  const query = window.matchMedia(NARROW_SCREEN);
  query.addEventListener('change', listener);
  return () => query.removeEventListener('change', listener);
}

export function useIsWideScreen(): boolean {
  return useSyncExternalStore(onChange, () => !window.matchMedia(NARROW_SCREEN).matches);
}
