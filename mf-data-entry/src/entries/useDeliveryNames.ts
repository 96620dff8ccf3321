import { useFormat } from '@amc-portal/shared-sdk';
import type { Entry } from '@amc-portal/shared-sdk/contract';
import { UNNAMED_SOURCE } from '../sources/api';
import { useTexts } from './texts';

type Namer = (entry: Entry) => string;

export function useDeliveryNames(): { sourceOf: Namer; periodOf: Namer } {
  const t = useTexts();
  const format = useFormat();
  return {
    sourceOf: ({ source }) =>
      source && source !== UNNAMED_SOURCE ? String(source) : t('unnamedSource'),
    periodOf: ({ period, year }) => format.period(String(period || year)),
  };
}
