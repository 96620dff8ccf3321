import { toast } from '../app/toast';
import { sdkText } from '../texts/sdkTexts';
import { ApiFailure } from './ApiFailure';
import { SESSION_ENDED } from './sendSignedIn';

/** The words that the user gets for a failed call. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof ApiFailure)) return sdkText('failure.unknown');
  // nginx gives this code for a process that is gone, and knows only English.
  if (error.code === 'server_unavailable') return sdkText('failure.unavailable');
  // The portal's own 503 says what is wrong, and whether anything was stored.
  if (error.status === 503 && error.code !== 'unknown') return error.message;
  if (error.status >= 500) return sdkText('failure.server');
  if (error.status === 403) return sdkText('failure.forbidden');
  if (error.status === 404) return sdkText('failure.notFound');
  return error.message;
}

export function toastFailure(error: unknown): void {
  const isCancelled = error instanceof DOMException && error.name === 'AbortError';
  // The end of a sign-in is announced once, where it happens.
  const isAnnounced = error instanceof ApiFailure && error.code === SESSION_ENDED;
  if (!isCancelled && !isAnnounced) toast.error(describeFailure(error));
}
