/** DDD by item, and where each first stands. Arrays, since this is touched for every row. */
export class ItemSums {
  /** One article of each item that has a sum. */
  places: number[] = [];
  readonly ddd: Float64Array;
  readonly restatedDdd: Float64Array;
  readonly reportRank: Float64Array;
  readonly firstId: Float64Array;

  constructor(private readonly itemOf: Int32Array) {
    this.ddd = new Float64Array(itemOf.length);
    this.restatedDdd = new Float64Array(itemOf.length);
    this.reportRank = new Float64Array(itemOf.length);
    this.firstId = new Float64Array(itemOf.length);
  }

  add(place: number, ddd: number, restatedDdd: number, reportRank: number, id: number): void {
    const item = this.itemOf[place] ?? 0;
    const firstId = this.firstId[item] ?? 0;
    if (firstId === 0) this.places.push(place);
    if (firstId === 0 || (reportRank - (this.reportRank[item] ?? 0) || id - firstId) < 0) {
      this.reportRank[item] = reportRank;
      this.firstId[item] = id;
    }
    this.ddd[item] = (this.ddd[item] ?? 0) + ddd;
    this.restatedDdd[item] = (this.restatedDdd[item] ?? 0) + restatedDdd;
  }

  clear(): void {
    for (const place of this.places) {
      const item = this.itemOf[place] ?? 0;
      this.ddd[item] = this.restatedDdd[item] = this.firstId[item] = 0;
    }
    this.places = [];
  }
}
