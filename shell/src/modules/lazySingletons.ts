/**
 * The shared libraries that the shell itself does not use. webpack offers a library to the
 * modules only if the shell's build imports it somewhere.
 */
export const lazySingletons = {
  antd: (): Promise<unknown> => import('antd'),
  controls: (): Promise<unknown> => import('@amc-portal/shared-sdk/controls'),
  ui: (): Promise<unknown> => import('@amc-portal/shared-sdk/ui'),
  charts: (): Promise<unknown> => import('@amc-portal/shared-sdk/charts'),
};

/**
 * Fetches what every signed-in page needs. The order matters: code that runs while a library of
 * its own is missing stays broken until a reload, whereas a failed fetch can be tried again.
 */
export async function loadSignedInLibraries(): Promise<void> {
  await lazySingletons.antd();
  await lazySingletons.ui();
}

/** A failure is left for the page to report. */
export function prefetchSignedInLibraries(): void {
  loadSignedInLibraries().catch(() => undefined);
}
