import path from 'node:path';
import type { Reply, UploadMode, UploadResult } from '@amc-portal/shared-sdk/contract';
import { Portal } from '../support/Portal';
import type { PortalApi } from '../support/PortalApi';
import type { Settings } from '../support/serverProcess';
import { assertFigure, timed } from './figures';
import type { Sales } from './inputs/inventSales';

const PRINT_PEAK = `process.on('exit', () => console.log('peak kB', process.resourceUsage().maxRSS))`;

/** With these settings, a process ends by printing what `peakMemoryIn` reads. */
export const REPORT_PEAK = {
  NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(PRINT_PEAK)}`,
};

/** The most bytes that a process ever held, all its threads together. */
export function peakMemoryIn(output: string): number {
  const peak = [...output.matchAll(/^peak kB (\d+)$/gm)].at(-1);
  if (!peak) throw new Error('The process did not report its memory');
  return Number(peak[1]) * 1024;
}

/** What every measure is given. Whatever it starts ends with the run. */
export interface Bench {
  /** The settings of a new, empty database. */
  createStorage(): Promise<Settings>;
  startPortal(storage?: Settings): Promise<BenchPortal>;
  /** A folder for the invented files. */
  folder: string;
}

export interface SalesFile {
  file: string;
  sales: Sales;
  mapping?: string;
}

export async function prepareFile(
  { folder }: Bench,
  name: string,
  sales: Sales,
  write: (file: string, sales: Sales) => Promise<void>,
): Promise<SalesFile> {
  const file = path.join(folder, `invented-${name}`);
  await write(file, sales);
  return { file, sales };
}

function assertYears(found: { year: number | null; ddd: number | null }[], sales: Sales): void {
  for (const [year, ddd] of sales.dddByYear) {
    const name = `The DDD of ${sales.country} in ${year}`;
    assertFigure(name, found.find((total) => total.year === year)?.ddd, ddd);
  }
}

/** The built server on an empty database. Each upload is checked against the generator's sums. */
export class BenchPortal {
  readonly api: PortalApi;

  private constructor(readonly server: Portal) {
    this.api = server.api;
  }

  static async start(storage: Settings): Promise<BenchPortal> {
    return new BenchPortal(await Portal.start({ ...storage, ...REPORT_PEAK }));
  }

  async preview(salesFile: SalesFile, mode?: UploadMode): Promise<void> {
    await this.upload(salesFile, true, mode);
  }

  /** From the upload's first byte to the trend chart's last. Gives the upload's id. */
  async importToChart(salesFile: SalesFile, mode?: UploadMode): Promise<number> {
    const { id } = await this.upload(salesFile, false, mode);
    await this.checkChart(salesFile.sales);
    return Number(id);
  }

  async checkChart(sales: Sales): Promise<void> {
    const { trend_data } = await this.api.get<Reply<'GET aggregate-data/trend/'>>(
      'aggregate-data/trend/',
      { input_country: sales.country },
    );
    assertYears(trend_data, sales);
  }

  /** Times an import and then undoes it, so that the file can come again. */
  async timeImport(salesFile: SalesFile): Promise<number> {
    let id = 0;
    const time = await timed(async () => (id = await this.importToChart(salesFile)));
    await this.api.post(`aggregate-data/upload-undo/${id}/`, {});
    return time;
  }

  /** Stops the server, and gives its peak in bytes. */
  async stopForPeakMemory(): Promise<number> {
    await this.server.stop();
    return peakMemoryIn(this.server.output());
  }

  private async upload(
    { file, sales, mapping = '' }: SalesFile,
    isPreview: boolean,
    mode: UploadMode = 'append',
  ): Promise<UploadResult> {
    const { data } = await this.api.upload<Reply<'POST aggregate-data/create/'>>(
      'aggregate-data/create/',
      'aggregated_file',
      file,
      { country: sales.country, dry_run: isPreview, mode, mapping },
    );
    assertFigure('The number of rows', data.rows, sales.rows);
    assertYears(data.totals, sales);
    return data;
  }
}
