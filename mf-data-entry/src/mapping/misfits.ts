import type { Finding, TableInspection } from '@amc-portal/shared-sdk/contract';

const MISFIT_CODES = ['column_missing', 'mapping_invalid'];

/** The findings that are about the mapping. Those about the file's lines wait for the preview. */
export function misfitsOf({ findings }: TableInspection): Finding[] {
  return findings.filter(
    ({ code, severity }) => severity === 'error' && MISFIT_CODES.includes(code),
  );
}
