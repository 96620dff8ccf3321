import type { RowBlock, Sector } from '@amc-portal/amc-core';
import type { Reply } from '@amc-portal/shared-sdk/contract';

type Sums = Pick<Reply<'GET aggregate-data/trace/'>, 'count' | 'others' | 'total'>;

/** `did` is NaN without a denominator, and so is any sum that it joins. */
interface Amounts {
  packages: number;
  ddd: number;
  did: number;
}

/** The parts that a block's rows have in a figure. */
export type Shares = Record<keyof Amounts | 'isPart', Float64Array>;

interface Share extends Amounts {
  id: number;
  /** Its article's. */
  place: number;
  sector: Sector;
}

/** How many rows past the page are gathered before they are sorted out. */
const SPARE_ROWS = 1000;

function addTo(sum: Amounts, packages: number, ddd: number, did: number): void {
  sum.packages += packages;
  sum.ddd += ddd;
  sum.did += did;
}

function toSum({ did, ...amounts }: Amounts): Sums['total'] {
  return { ...amounts, did: Number.isNaN(did) ? null : did };
}

/** One page of the largest rows, and the sums of the rest. It keeps only rows that may reach the page. */
export class TracePage {
  private readonly total = { packages: 0, ddd: 0, did: 0 };
  private readonly others = { packages: 0, ddd: 0, did: 0 };
  private readonly kept: Share[] = [];
  private readonly start: number;
  private readonly end: number;
  private count = 0;
  private least = -Infinity;

  constructor(
    { page, page_size }: { page: number; page_size: number },
    private readonly size: 'ddd' | 'packages',
  ) {
    this.start = (page - 1) * page_size;
    this.end = page * page_size;
  }

  /** `isFound` says of each article whether the search finds it. */
  add({ ids, articles, sector }: RowBlock, shares: Shares, isFound: Uint8Array): void {
    const sizes = shares[this.size];
    for (let at = 0; at < ids.length; at++) {
      if (!shares.isPart[at]) continue;
      const packages = shares.packages[at] ?? 0;
      const ddd = shares.ddd[at] ?? 0;
      const did = shares.did[at] ?? 0;
      const place = articles[at] ?? 0;
      addTo(this.total, packages, ddd, did);
      this.count += isFound[place] ?? 0;
      if (!isFound[place] || (sizes[at] ?? 0) < this.least) addTo(this.others, packages, ddd, did);
      else this.keep({ id: ids[at] ?? 0, place, sector, packages, ddd, did });
    }
  }

  finish(): Sums & { shown: Share[] } {
    this.dropSmallest();
    this.hide(this.kept.splice(0, this.start));
    const { count, kept: shown } = this;
    return { count, shown, others: toSum(this.others), total: toSum(this.total) };
  }

  private keep(share: Share): void {
    if (this.kept.push(share) > 2 * this.end + SPARE_ROWS) this.dropSmallest();
  }

  private hide(shares: readonly Share[]): void {
    for (const { packages, ddd, did } of shares) addTo(this.others, packages, ddd, did);
  }

  private dropSmallest(): void {
    const { kept, size, end } = this;
    kept.sort((a, b) => b[size] - a[size] || a.id - b.id);
    this.hide(kept.splice(end));
    this.least = kept[end - 1]?.[size] ?? -Infinity;
  }
}
