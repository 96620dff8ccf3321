import type { ChartRow } from '@amc-portal/shared-sdk/charts';
import type { AreaFigures, RegionalCountry } from '@amc-portal/shared-sdk/contract';
import type { PeriodTexts } from '../figure-coverage/usePeriod';
import { isProvisional } from '../dashboard/isProvisional';
import type { Measure } from './regionalView';

function toRow({ name, did, ddd, access_share }: AreaFigures): ChartRow {
  return { label: name, did, ddd, share: access_share };
}

/** Highest first, and those without a figure last. */
function ranked(rows: ChartRow[], measure: Measure): ChartRow[] {
  const valueOf = (row: ChartRow): number => row[measure] ?? -Number.MAX_VALUE;
  return rows.toSorted((a, b) => valueOf(b) - valueOf(a));
}

export function countryRows(
  countries: RegionalCountry[],
  measure: Measure,
  periodOf: PeriodTexts['periodOf'],
): ChartRow[] {
  const rows = countries.map((country) => ({
    ...toRow(country),
    code: country.iso3,
    isProvisional: isProvisional(country),
    period: periodOf(country),
  }));
  return ranked(rows, measure);
}

export function provinceRows({ provinces }: RegionalCountry, measure: Measure): ChartRow[] {
  return ranked(provinces.map(toRow), measure);
}
