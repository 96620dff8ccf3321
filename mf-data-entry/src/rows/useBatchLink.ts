import { useViewState } from '@amc-portal/shared-sdk/ui';
import type { To } from 'react-router-dom';
import { UPLOAD_FILTERS } from './api';

/** A link that takes the chosen country and year along. */
export function useBatchLink(pathname: string): To {
  const [view] = useViewState(...UPLOAD_FILTERS);
  const chosen = Object.entries(view).filter(([, value]) => value);
  return { pathname, search: new URLSearchParams(chosen).toString() };
}
