import type { Level, Sector } from '@amc-portal/amc-core';
import { useTexts as useUploadTexts } from '../batch-upload/texts';
import { useTexts } from './texts';

interface Stratum {
  sector?: Sector | null;
  level?: Level | null;
  levels?: Level[];
  province?: string | null;
}

interface Wording {
  source: (name: string) => string;
  stratum: (stratum: Stratum) => string;
}

export function useWording(): Wording {
  const t = useTexts();
  const codes = useUploadTexts();
  return {
    source: (name) => name || t('unnamed'),
    stratum: ({ sector, level, levels = level ? [level] : [], province }) =>
      [
        sector && codes(`sectors.${sector}`),
        ...levels.map((one) => codes(`levels.${one}`)),
        province,
      ]
        .filter(Boolean)
        .join(' · ') || t('everyStratum'),
  };
}
