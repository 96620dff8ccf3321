import type { FindingCode } from '@amc-portal/amc-core';
import { useTexts } from '../texts';

/** The compiler checks that every code has a title. One from a newer server shows as it is. */
export function useCauseTitle(): (code: string) => string {
  const t = useTexts();
  return (code) => t(`findings.causes.${code as FindingCode}`, { defaultValue: code });
}
