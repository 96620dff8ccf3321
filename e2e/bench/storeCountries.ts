import type { Reply } from '@amc-portal/shared-sdk/contract';
import { prepareFile, type Bench, type BenchPortal } from './BenchPortal';
import { inventSales, type Sales } from './inputs/inventSales';
import { writeLongXlsx } from './inputs/longTable';
import { SUBSTANCES } from './inputs/substances';

export interface FilledPortal {
  portal: BenchPortal;
  stored: Sales[];
  /** A country that has no data yet. */
  freeCountry: string;
}

/** Ten years for each country, all approved. One product a substance fills a summary. */
export async function storeCountries(bench: Bench, count: number): Promise<FilledPortal> {
  const portal = await bench.startPortal();
  const { api } = portal;
  const { results } = await api.get<Reply<'GET auth/iso-country-list/'>>('auth/iso-country-list/');
  const [freeCountry = '', ...countries] = results.map(({ iso3 }) => iso3);
  const stored = countries.slice(0, count).map((iso3) => inventSales(iso3, SUBSTANCES.length, 10));
  const waiting = stored.values();
  const storeWaiting = async (): Promise<void> => {
    for (const sales of waiting) {
      const name = `${sales.country}.xlsx`;
      await portal.importToChart(await prepareFile(bench, name, sales, writeLongXlsx));
      for (const year of sales.years) {
        for (const action of ['submit', 'approve']) {
          const step = { country: sales.country, year, action };
          await api.post('glass-data/submission-transition/', step);
        }
      }
    }
  };
  // One file is written while the other is imported.
  await Promise.all([storeWaiting(), storeWaiting()]);
  return { portal, stored, freeCountry };
}

const regions = new WeakMap<Bench, Promise<FilledPortal>>();

/** 200 countries take a while to store, so the measures of a run share them. */
export function regionOf(bench: Bench): Promise<FilledPortal> {
  const region = regions.get(bench) ?? storeCountries(bench, 200);
  regions.set(bench, region);
  return region;
}
