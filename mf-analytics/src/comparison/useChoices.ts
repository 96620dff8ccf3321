import { useViewState } from '@amc-portal/shared-sdk/ui';

const KEYS = ['countries', 'years', 'scope', 'aware', 'roa', 'atc3', 'lines', 'year'] as const;

/** As they stand in the address, with lists joined by commas. */
export type Choices = Partial<Record<(typeof KEYS)[number], string>>;

export const NO_CHOICES: Choices = Object.fromEntries(KEYS.map((key) => [key, undefined]));

export function useChoices(): [Choices, (change: Choices) => void] {
  return useViewState(...KEYS);
}

export function listOf(choice: string | undefined): string[] {
  return [...new Set(choice?.split(',').map((code) => code.trim()))].filter(Boolean);
}
