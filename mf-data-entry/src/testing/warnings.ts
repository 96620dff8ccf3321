import type { Warning } from '@amc-portal/shared-sdk/contract';
import { screen, within } from '@testing-library/react';

export const GRAMS: Warning = {
  key: 'grams',
  code: 'strength_unit',
  year: 2023,
  message: 'Ciprofloxacin has 5,000 DDD a package.',
  cause: 'Grams were written for milligrams.',
  product_id: 'cipro',
  label: 'Ciprofloxacin',
  places: [
    { sheet: 'Sales', row: 3 },
    { sheet: null, row: null },
  ],
  effect_did: -4995,
  effect_share: -0.997,
  fix: { message: 'Read 500 G as 500 MG.', obstacle: null },
  dismissal: null,
};

export const SHARE: Warning = {
  ...GRAMS,
  key: 'share',
  code: 'outsize_share',
  message: 'Amoxicillin makes up most of the year.',
  places: [],
  effect_did: null,
  effect_share: null,
  fix: null,
};

export function buttonOf({ message }: Warning, name: string): HTMLElement {
  return within(screen.getByText(message).closest('li') as HTMLElement).getByText(name);
}
