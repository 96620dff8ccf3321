import type { Sector } from '@amc-portal/amc-core';
import type { Reply } from '@amc-portal/shared-sdk/contract';

type Sums = Pick<Reply<'GET aggregate-data/trace/'>, 'count' | 'others' | 'total'>;

/** `did` is NaN without a denominator, and so is any sum that it joins. */
interface Amounts {
  packages: number;
  ddd: number;
  did: number;
}

/** A row's part in a figure. */
export interface Share extends Amounts {
  id: number;
  /** Its article's. */
  place: number;
  sector: Sector;
}

/** How many rows past the page are gathered before they are sorted out. */
const SPARE_ROWS = 1000;

function addTo(sum: Amounts, { packages, ddd, did }: Amounts): void {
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

  /** It copies what it keeps, so the caller may use one object for all rows. */
  add(share: Share, isFound: boolean): void {
    addTo(this.total, share);
    if (isFound) this.count += 1;
    if (!isFound || share[this.size] < this.least) return addTo(this.others, share);
    if (this.kept.push({ ...share }) > 2 * this.end + SPARE_ROWS) this.dropSmallest();
  }

  finish(): Sums & { shown: Share[] } {
    this.dropSmallest();
    for (const share of this.kept.splice(0, this.start)) addTo(this.others, share);
    const { count, kept: shown } = this;
    return { count, shown, others: toSum(this.others), total: toSum(this.total) };
  }

  private dropSmallest(): void {
    const { kept, size, end } = this;
    kept.sort((a, b) => b[size] - a[size] || a.id - b.id);
    for (const share of kept.splice(end)) addTo(this.others, share);
    this.least = kept[end - 1]?.[size] ?? -Infinity;
  }
}
