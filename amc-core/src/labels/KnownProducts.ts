import { getOrCreate } from '../collections/getOrCreate';
import { groupBy } from '../collections/groupBy';
import type { Product } from '../rows/row';
import type { Catalogue } from './Catalogue';
import { keyOfIngredients } from './ingredients';
import { labelKey } from './normalise';
import type { Token } from './words/term';

interface RegisteredBrand {
  name: string;
  ingredients: string[];
  salt: string | null;
  /** False if only its first word is the registry's: `Brand Plus` may be another medicine. */
  isExact: boolean;
}

type Holders = Map<string, Product[]>;

/** The words of a label that are none of ours, or only look like one. */
function brandWords(tokens: readonly Token[]): string[] {
  const isNamed = tokens.some(
    ({ role, match, isBracketed }) => role === 'ingredient' && match === 'exact' && !isBracketed,
  );
  if (isNamed) return [];
  const words: string[] = [];
  let isInName = false;
  for (const { role, match, text, isBracketed } of tokens) {
    const isForeign =
      role === 'unknown' || role === 'hint' || (role === 'ingredient' && match !== 'exact');
    // A letter after the name makes another brand: Brand-O, Brand M.
    const isSuffix: boolean =
      isInName && text.length <= 2 && role !== 'number' && role !== 'link' && role !== 'form';
    if (!isBracketed && (isForeign || isSuffix)) words.push(text);
    isInName = isForeign || isSuffix || (isInName && text === '-');
  }
  return words;
}

/** A country's registry, by label and by brand. */
export class KnownProducts {
  private readonly byLabel: Holders;
  private brands: { whole: Holders; byFirstWord: Holders } | undefined;

  constructor(
    private readonly products: readonly Product[],
    private readonly catalogue: Catalogue,
  ) {
    this.byLabel = groupBy(products, ({ label }) => labelKey(label));
  }

  withLabel(key: string): Product[] {
    return this.byLabel.get(key) ?? [];
  }

  /** Null for a brand that the registry lacks, or has for several substances. */
  brandOf(tokens: readonly Token[]): RegisteredBrand | null {
    const words = brandWords(tokens);
    if (!words[0]) return null;
    this.brands ??= this.indexBrands();
    const whole = this.brands.whole.get(words.join(' '));
    const products = whole ?? this.brands.byFirstWord.get(words[0]) ?? [];
    const lists = products.map(({ atc5, combination }) =>
      this.catalogue.ingredientsOf(atc5, combination),
    );
    const [ingredients] = lists;
    if (!ingredients?.length || new Set(lists.map(keyOfIngredients)).size > 1) return null;
    const salt = products.find((product) => product.salt)?.salt ?? null;
    return { name: whole ? words.join(' ') : words[0], ingredients, salt, isExact: !!whole };
  }

  private indexBrands(): { whole: Holders; byFirstWord: Holders } {
    const whole: Holders = new Map();
    const byFirstWord: Holders = new Map();
    for (const product of this.products) {
      const words = brandWords(this.catalogue.read(product.label));
      if (!words[0]) continue;
      getOrCreate(whole, words.join(' '), (): Product[] => []).push(product);
      getOrCreate(byFirstWord, words[0], (): Product[] => []).push(product);
    }
    return { whole, byFirstWord };
  }
}
