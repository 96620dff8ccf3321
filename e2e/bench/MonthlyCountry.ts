import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Reply, UploadResult } from '@amc-portal/shared-sdk/contract';
import type { PortalApi } from '../support/PortalApi';
import { assertFigure, timed } from './figures';
import { LAST_YEAR, POPULATION } from './inputs/inventSales';
import { inventMonth, type Month, type Senders } from './inputs/monthlySales';

const DAYS = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
/** 15 g a package, at 1.5 g a dose. */
const ENTRY = {
  ...{ product_id: 'typed', label: 'Amoxicillin 500 mg x 30', atc5: 'J01CA04', route: 'O' },
  ...{ packsize: 30, strength: 500, strength_unit: 'MG', sector: 'PRI' },
  ...{ year: LAST_YEAR, period: `${LAST_YEAR}-01` },
};
const DDD_PER_ENTERED_PACKAGE = 10;
const CREATE = 'glass-data/glass-form-create/';

export const ENTRY_STEPS = ['entry', 'edit', 'deletion'] as const;

/** A country that is sent a file each month. Each timing checks its answer. */
export class MonthlyCountry {
  private readonly stored: (Omit<Month, 'csv'> & { year: number; month: number })[] = [];

  private constructor(
    private readonly api: PortalApi,
    private readonly folder: string,
    readonly senders: Senders,
  ) {}

  static async create(api: PortalApi, folder: string, senders: Senders): Promise<MonthlyCountry> {
    const { country } = senders;
    await api.post('auth/admin-country-create/', { iso3: country });
    for (const name of senders.provinces.filter(Boolean))
      await api.post('auth/province-create/', { country, name });
    for (const year of [LAST_YEAR - 1, LAST_YEAR])
      await api.post('glass-data/population-create/', { country, year, population: POPULATION });
    return new MonthlyCountry(api, folder, senders);
  }

  async store(year: number, firstMonth: number, lastMonth: number): Promise<void> {
    for (let month = firstMonth; month <= lastMonth; month += 1) {
      const { csv, ...sums } = inventMonth(this.senders, year, month);
      await this.send(csv, false);
      this.stored.push({ ...sums, year, month });
    }
  }

  async timePreview(month: number): Promise<number> {
    const { csv, ddd } = inventMonth(this.senders, LAST_YEAR, month);
    const { time, data } = await this.send(csv, true);
    assertFigure("The year's DDD", data.totals[0]?.year_after.ddd, this.sumOf('ddd') + ddd);
    if (!data.warnings) throw new Error('The preview looked for no warnings');
    return time;
  }

  /** In the order of `ENTRY_STEPS`. */
  async timeEntry(): Promise<number[]> {
    const { api } = this;
    const { country, sources, provinces } = this.senders;
    const typed = { ...ENTRY, country, source: sources[0], province: provinces[0] };
    const step = async (packages: number, work: () => Promise<unknown>): Promise<number> => {
      const time = await timed(work);
      const { total } = await api.get<Reply<'GET aggregate-data/total/'>>(
        'aggregate-data/total/',
        this.year(),
      );
      assertFigure('The DDD', total.ddd, this.sumOf('ddd') + packages * DDD_PER_ENTERED_PACKAGE);
      return time;
    };
    let id = 0;
    return [
      await step(7000, async () => {
        const body = { ...typed, community_packages: 7000 };
        ({ id } = (await api.post<{ data: { id: number } }>(CREATE, body)).data);
      }),
      await step(9000, () =>
        api.put(`glass-data/glass-form-update/${id}/`, { community_packages: 9000, version: 1 }),
      ),
      await step(0, () => api.post('glass-data/glass-form-delete/', { ids: [id] })),
    ];
  }

  async timeTrace(): Promise<number> {
    const [time, trace] = await this.timeGet<Reply<'GET aggregate-data/trace/'>>(
      'aggregate-data/trace/',
      this.year(),
    );
    const largest = Math.max(...this.monthsOf(LAST_YEAR).map(({ largestDdd }) => largestDdd));
    assertFigure('The traced DDD', trace.total.ddd, this.sumOf('ddd'));
    assertFigure('The number of traced rows', trace.count, this.sumOf('countedRows'));
    assertFigure('The largest row', trace.results[0]?.ddd, largest);
    return time;
  }

  async timeExplanation(): Promise<number> {
    const [time, { change }] = await this.timeGet<Reply<'GET aggregate-data/change/'>>(
      'aggregate-data/change/',
      { input_country: this.senders.country, from_year: LAST_YEAR - 1, to_year: LAST_YEAR },
    );
    const parts = Object.values(change?.parts ?? {}).reduce((sum, did) => sum + did, 0);
    assertFigure('The explained DID', this.didOf(LAST_YEAR - 1) + parts, this.didOf(LAST_YEAR));
    return time;
  }

  /** After a change, so that no earlier answer can serve. */
  async timeWarnings(): Promise<number> {
    await this.timeEntry();
    const [time, { results }] = await this.timeGet<Reply<'GET glass-data/warning-list/'>>(
      'glass-data/warning-list/',
      { country: this.senders.country, year: LAST_YEAR },
    );
    // A warning's effect is also given as a share of the DID, which the checks sum for themselves.
    const { effect_did, effect_share } = results.find((one) => one.effect_share) ?? {};
    assertFigure('The DID', Number(effect_did) / Number(effect_share), this.didOf(LAST_YEAR));
    return time;
  }

  private year(): { input_country: string; reporting_year: number } {
    return { input_country: this.senders.country, reporting_year: LAST_YEAR };
  }

  private monthsOf(year: number): typeof this.stored {
    return this.stored.filter((one) => one.year === year);
  }

  private sumOf(field: 'ddd' | 'countedRows', year = LAST_YEAR): number {
    return this.monthsOf(year).reduce((sum, one) => sum + one[field], 0);
  }

  private didOf(year: number): number {
    const days = this.monthsOf(year).reduce((sum, { month }) => sum + (DAYS[month - 1] ?? 0), 0);
    return (1000 * this.sumOf('ddd', year)) / days / POPULATION;
  }

  private async timeGet<Body>(
    call: string,
    query: Record<string, string | number>,
  ): Promise<[number, Body]> {
    const start = performance.now();
    const body = await this.api.get<Body>(call, query);
    return [performance.now() - start, body];
  }

  private async send(csv: string, dry_run: boolean): Promise<{ time: number; data: UploadResult }> {
    const { country } = this.senders;
    const file = path.join(this.folder, `invented-month-${country}.csv`);
    await writeFile(file, csv);
    const start = performance.now();
    const { data } = await this.api.upload<Reply<'POST aggregate-data/create/'>>(
      'aggregate-data/create/',
      'aggregated_file',
      file,
      { country, dry_run },
    );
    return { time: performance.now() - start, data };
  }
}
