import type { AwareGroup, Route } from '@amc-portal/amc-core';

/** Each has a contrast of at least 3:1 on white. */
export const PALETTE = [
  '#0f766e',
  '#2563eb',
  '#7c3aed',
  '#c2410c',
  '#be185d',
  '#0891b2',
  '#4d7c0f',
  '#92400e',
  '#312e81',
  '#64748b',
] as const;

export const AWARE_COLORS: Partial<Record<string, string>> = {
  Access: '#2e8540',
  Watch: '#c98200',
  Reserve: '#c62828',
  Unclassified: '#7b8794',
} satisfies Record<AwareGroup, string>;

export const ROUTE_COLORS: Partial<Record<string, string>> = {
  O: PALETTE[1],
  P: PALETTE[2],
  R: PALETTE[7],
  IP: PALETTE[5],
  IS: PALETTE[4],
} satisfies Record<Route, string>;
