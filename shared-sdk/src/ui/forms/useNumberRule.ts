import type { FormRule } from 'antd';
import { useTexts } from './texts';

/**
 * Refuses what a `NumberInput` could not read. The server does not know the user's language, so it
 * might take that text for another number.
 */
export function useNumberRule(): FormRule {
  const t = useTexts();
  return {
    // Half-typed numbers, such as "0,", are no mistake yet.
    validateTrigger: 'onSubmit',
    validator: (_, value: unknown) =>
      typeof value === 'string' ? Promise.reject(new Error(t('notANumber'))) : Promise.resolve(),
  };
}
