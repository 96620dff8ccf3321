import { LEVELS, SECTORS, type MappingField } from '@amc-portal/amc-core';
import { useTexts } from '../batch-upload/texts';

type Choices = Partial<Record<MappingField, { value: string; label: string }[]>>;

/** The fields whose constant is one of a few codes. */
export function useConstantChoices(): Choices {
  const t = useTexts();
  return {
    SECTOR: SECTORS.map((value) => ({ value, label: t(`sectors.${value}`) })),
    LEVEL: LEVELS.map((value) => ({ value, label: t(`levels.${value}`) })),
  };
}
