import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '../../support';
import { callPortal } from '../../support/callPortal';
import { uniformSales } from '../../support/uniformSales';
import { addUser, upload, type Site } from './steps';

const YEARS = [2022, 2023];
const ROWS_PER_YEAR = 50;
const PAUSE_MS = 20;

export const ROWS_PER_UPLOAD = YEARS.length * ROWS_PER_YEAR;

type Kind = 'upload' | 'invitation' | 'read';

interface Call {
  kind: Kind;
  /** The file's name, or the invited address. */
  name: string;
  /** Empty while the call is under way. */
  outcome: string;
}

/** Users who upload, invite and read without a break, and note each answer. */
export class Load {
  readonly calls: Call[] = [];
  private isStopping = false;
  private readonly users: Promise<void>[];

  constructor(site: Site, token: string, country: string) {
    const uploader = (): Promise<void> =>
      this.repeat('upload', `${country}#.csv`, (name) => {
        const file = uniformSales(name.replace('.csv', ''), country, YEARS, ROWS_PER_YEAR);
        return upload(site, token, country, file);
      });
    this.users = [
      uploader(),
      uploader(),
      this.repeat('invitation', `${country.toLowerCase()}#@example.org`, (email) =>
        addUser(site, token, email),
      ),
      this.repeat('read', '#', () =>
        callPortal(site, 'GET aggregate-data/trend/', { token, query: { input_country: country } }),
      ),
    ];
  }

  /** Waits until each kind of call, made from now on, has had this outcome twice. */
  async until(outcome: string): Promise<void> {
    const from = this.calls.length;
    const count = (kind: Kind): number =>
      this.calls.slice(from).filter((call) => call.kind === kind && call.outcome === outcome)
        .length;
    await expect
      .poll(() => Math.min(count('upload'), count('invitation'), count('read')), {
        message: `calls answered with ${outcome}`,
        intervals: [PAUSE_MS],
        timeout: 60_000,
      })
      .toBeGreaterThanOrEqual(2);
  }

  async stop(): Promise<void> {
    this.isStopping = true;
    await Promise.all(this.users);
  }

  private async repeat(
    kind: Kind,
    namePattern: string,
    send: (name: string) => Promise<{ outcome: string }>,
  ): Promise<void> {
    while (!this.isStopping) {
      const call = { kind, name: namePattern.replace('#', `${this.calls.length}`), outcome: '' };
      this.calls.push(call);
      call.outcome = await send(call.name).then(
        ({ outcome }) => outcome,
        (error: Error) => String(error.cause ?? error),
      );
      await sleep(PAUSE_MS);
    }
  }
}
