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

/** Fetches what every signed-in page needs. A failure is left for that page to report. */
export function prefetchSignedInCode(): void {
  void Promise.allSettled([lazySingletons.antd(), lazySingletons.ui()]);
}
