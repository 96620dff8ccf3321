import { getOrCreate } from '../../collections/getOrCreate';
import { brandWordsOf } from './brandName';

/** A line of a country's list of brands. */
export interface Brand {
  name: string;
  /** As the list words them. */
  ingredients: string;
}

export interface BrandMatch {
  brands: Brand[];
  /** False where a word is added or missing: `Brand Plus` may be another medicine. */
  isExact: boolean;
}

/** A first word that stands before more compositions is a maker's. */
const MOST_VARIANTS = 6;
const SHORTEST_STEM = 3;
const SHORTEST_INSIDE = 5;
const LONGEST_START = 2;

const indexes = new WeakMap<readonly Brand[], BrandIndex>();

/** A list of brands, by name. */
export class BrandIndex {
  private readonly byName = new Map<string, Brand[]>();
  private readonly byStart = new Map<string, Brand[]>();

  static of(brands: readonly Brand[]): BrandIndex {
    const index = indexes.get(brands) ?? new BrandIndex(brands);
    indexes.set(brands, index);
    return index;
  }

  private constructor(brands: readonly Brand[]) {
    for (const brand of brands) {
      const words = brandWordsOf(brand.name);
      if (!words[0]) continue;
      getOrCreate(this.byName, words.join(''), (): Brand[] => []).push(brand);
      for (let count = 1; count < words.length && count <= LONGEST_START; count += 1)
        getOrCreate(this.byStart, words.slice(0, count).join(''), (): Brand[] => []).push(brand);
    }
  }

  find(words: readonly string[]): BrandMatch | null {
    for (let count = words.length; count > 0; count -= 1) {
      const key = words.slice(0, count).join('');
      const isExact = count === words.length;
      const brands = this.byName.get(key);
      if (brands && (isExact || key.length >= SHORTEST_STEM)) return { brands, isExact };
    }
    const brands = this.findLonger(words) ?? this.findInside(words);
    return brands ? { brands, isExact: false } : null;
  }

  /** The names that start with most of the words. */
  private findLonger(words: readonly string[]): Brand[] | undefined {
    for (let count = Math.min(words.length, LONGEST_START); count > 0; count -= 1) {
      const key = words.slice(0, count).join('');
      const brands = key.length >= SHORTEST_STEM ? this.byStart.get(key) : undefined;
      if (brands && new Set(brands.map(({ ingredients }) => ingredients)).size <= MOST_VARIANTS)
        return brands;
    }
    return undefined;
  }

  /** A brand after its maker's name. */
  private findInside(words: readonly string[]): Brand[] | undefined {
    return words
      .filter((word) => word.length >= SHORTEST_INSIDE)
      .map((word) => this.byName.get(word))
      .find(Boolean);
  }
}
