import type { Total } from '@amc-portal/shared-sdk/contract';

/** A whole, approved year without caveats, for tests to vary. */
export const WHOLE_YEAR: Total = {
  year: 2023,
  ddd: 36_500_000,
  did: 10,
  packages: 1000,
  access_share: 0.5126,
  months: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
  estimated_share: 0,
  skipped_lines: 0,
  skipped_share: 0,
  market_coverage: 1,
  province_share: 1,
  is_aware_unknown: false,
  left_out: 0,
  status: 'approved',
  coverage: ['PUB/C', 'PUB/H', 'PRI/C', 'PRI/H'],
  is_population_missing: false,
  has_example_data: false,
  is_part_year: false,
  index_year: 2025,
  edition_id: 1,
  is_older_edition: false,
  is_outdated: false,
  is_starter_index: false,
};

/** 275 of the year's 365 days are not reported. */
export const FIRST_QUARTER = { months: [1, 2, 3], estimated_share: 275 / 365, is_part_year: true };
