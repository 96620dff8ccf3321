import type { SourceKind, SubmissionAction } from '@amc-portal/shared-sdk/contract';

export const FIRST_YEAR = 2018;
export const LAST_YEAR = 2025;

export interface DemoSource {
  name: string;
  kind: SourceKind;
  /** Without one, it is the cross-check: its sales are national, and of both sectors. */
  sector?: 'PUB' | 'PRI';
  marketShare: number;
  /** It has delivered the last year only up to this month. */
  lastMonth?: number;
  /** A month of the last year in which it sold nothing, and said so. */
  nilMonth?: number;
}

/** Every figure is invented. Populations are only of about the right size. */
export interface DemoCountry {
  iso3: string;
  /** In the first year, as are `did` and `access`. */
  millions: number;
  did: number;
  access: number;
  firstYear?: number;
  lastYear?: number;
  isPublicOnly?: boolean;
  /** Shares of the population, by ISO 3166-2 code. */
  provinces?: Record<string, number>;
  /** Without them, the unnamed source reports everything. */
  sources?: DemoSource[];
  /** The last year ends with this quarter. */
  lastQuarter?: number;
  /** The steps taken, for a year that is not simply submitted and approved. */
  steps?: Record<number, SubmissionAction[]>;
}

export const COUNTRIES: DemoCountry[] = [
  {
    iso3: 'NPL',
    millions: 28,
    did: 19,
    access: 0.52,
    provinces: {
      'NP-P1': 0.17,
      'NP-P2': 0.21,
      'NP-P3': 0.21,
      'NP-P4': 0.08,
      'NP-P5': 0.18,
      'NP-P6': 0.06,
      'NP-P7': 0.09,
    },
    sources: [
      { name: 'Invented Medical Store', kind: 'medical_store', sector: 'PUB', marketShare: 1 },
      {
        name: 'Invented Wholesaler North',
        kind: 'wholesaler',
        sector: 'PRI',
        marketShare: 0.6,
        lastMonth: 9,
      },
      {
        name: 'Invented Wholesaler South',
        kind: 'wholesaler',
        sector: 'PRI',
        marketShare: 0.3,
        nilMonth: 8,
      },
      { name: 'Invented Importer', kind: 'importer', marketShare: 1 },
    ],
    steps: { 2024: ['submit'], 2025: [] },
  },
  {
    iso3: 'BGD',
    millions: 162,
    did: 27,
    access: 0.44,
    provinces: {
      'BD-A': 0.06,
      'BD-B': 0.2,
      'BD-C': 0.27,
      'BD-D': 0.1,
      'BD-E': 0.12,
      'BD-F': 0.11,
      'BD-G': 0.07,
      'BD-H': 0.07,
    },
    steps: { 2025: ['submit'] },
  },
  { iso3: 'IND', millions: 1370, did: 16, access: 0.45 },
  { iso3: 'PAK', millions: 220, did: 30, access: 0.46, steps: { 2025: ['submit', 'return'] } },
  { iso3: 'BTN', millions: 0.76, did: 13, access: 0.66, isPublicOnly: true },
  {
    iso3: 'LKA',
    millions: 21.5,
    did: 17,
    access: 0.58,
    steps: { 2023: ['submit', 'approve', 'request_reopen'] },
  },
  { iso3: 'MDV', millions: 0.49, did: 23, access: 0.55 },
  { iso3: 'MMR', millions: 52, did: 15, access: 0.6, firstYear: 2020, lastYear: 2024 },
  { iso3: 'THA', millions: 69, did: 25, access: 0.62 },
  { iso3: 'LAO', millions: 7.1, did: 18, access: 0.64, firstYear: 2019, steps: { 2025: [] } },
  { iso3: 'KHM', millions: 16, did: 21, access: 0.57, lastQuarter: 3, steps: { 2025: ['submit'] } },
  { iso3: 'VNM', millions: 95, did: 32, access: 0.48 },
];

export function yearsOf({ firstYear = FIRST_YEAR, lastYear = LAST_YEAR }: DemoCountry): number[] {
  return Array.from({ length: lastYear - firstYear + 1 }, (_, index) => firstYear + index);
}

export function populationOf({ millions }: DemoCountry, year: number): number {
  return Math.round(millions * 1000 * 1.009 ** (year - FIRST_YEAR)) * 1000;
}
