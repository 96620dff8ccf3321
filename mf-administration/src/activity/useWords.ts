import type { Translate } from '@amc-portal/shared-sdk';
import { useTexts } from './texts';

type Words = (group: 'kinds' | 'actions' | 'fields', code: string) => string;

/** Plain words for a code of the log. A newer server may send one that has none: it shows as it is. */
export function useWords(): Words {
  const t = useTexts() as Translate;
  return (group, code) =>
    /^\w+$/.test(code) ? t(`${group}.${code}`, { defaultValue: code }) : code;
}
