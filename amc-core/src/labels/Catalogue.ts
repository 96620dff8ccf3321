import { NO_ATC_CODE } from '../codes/codes';
import { getOrCreate } from '../collections/getOrCreate';
import { groupBy } from '../collections/groupBy';
import { createReference, type Reference } from '../reference/reference';
import type { CombinationLine, DddLine, ReferenceTables } from '../reference/tables';
import { textKey } from '../sheets/textKey';
import {
  INHIBITOR,
  INHIBITORS,
  withoutFalseNames,
  ingredientsOf,
  isInhibitor,
  keyOfIngredients,
  MIXED_PENICILLINS,
} from './ingredients';
import { Lexicon } from './Lexicon';
import { toPieces } from './normalise';
import { readQuantities, sizeOf } from './quantities';
import { foldSpelling } from './spelling';
import { tokenise } from './tokenise';
import type { Token } from './words/term';

/** What one unit dose of a combination code holds. */
export interface UnitDose {
  line: CombinationLine;
  /** In mg or IU, by ingredient. */
  sizes: Map<string, number>;
  /** Null for a tablet or a vial. */
  ml: number | null;
}

/** Codes whose names in the index do not list their ingredients. The first is the one that counts. */
const UNLISTED: Record<string, string[]> = {
  J01CE30: [MIXED_PENICILLINS],
  J04AC51: ['isoniazid', 'pyridoxine'],
  P01BD51: ['pyrimethamine', 'sulfadoxine'],
};

const TWO_PENICILLINS = 'J01CR50';
const SHORTEST_CUT_NAME = 3;

/** An edition's substances and combinations, by their ingredients. */
export class Catalogue {
  readonly lexicon = new Lexicon();
  readonly reference: Reference;
  private readonly codes = new Map<string, string[]>();
  private readonly ingredients = new Map<string, string[]>();
  private readonly unitDoses = new Map<string, UnitDose[]>();
  private readonly routes = new Map<string, string[]>();
  /** The codes of names that list no ingredients, such as `combinations of penicillins`. */
  private readonly groups = new Map<string, string[]>();
  private readonly partners = new Map<string, string[]>();
  private readonly ddds: Map<string, DddLine[]>;
  private readonly combinations: Map<string, CombinationLine[]>;

  constructor(tables: ReferenceTables) {
    this.reference = createReference(tables);
    this.ddds = groupBy(tables.ddd, ({ atc5 }) => atc5);
    this.combinations = groupBy(tables.combinations, ({ atc5 }) => atc5);
    const substances = tables.atc.filter(({ code }) => code.length === 7 && code !== NO_ATC_CODE);
    const named = substances.filter(({ name }) => !/combinations/i.test(name));

    for (const { name } of named) this.learn(name);
    for (const { code, name } of named) this.add(code, ingredientsOf(this.read(name)));
    for (const { code } of substances) this.add(code, UNLISTED[code] ?? []);
    for (const line of tables.combinations) this.addCombination(line);
    for (const { code, name } of substances.filter((one) => !named.includes(one))) {
      getOrCreate(this.groups, textKey(name), (): string[] => []).push(code);
      this.add(code, [code], false);
    }
  }

  read(text: string): Token[] {
    return tokenise(toPieces(text), this.lexicon);
  }

  /** Reads each name by its company: `cla` after amoxicillin is the start of its partner. */
  settleNames(read: Token[]): Token[] {
    const tokens = withoutFalseNames(read);
    const first = tokens.findIndex(({ role }) => role === 'ingredient');
    if (first < 0) return tokens;
    const partners = this.partnersOf(ingredientsOf(tokens));
    return tokens.map((token, at): Token => {
      const { role, text } = token;
      const mayBeCut =
        at > first && text.length >= SHORTEST_CUT_NAME && (role === 'unknown' || text === 'sulf');
      const id =
        mayBeCut &&
        partners.find(
          (name) => name.startsWith(text) || foldSpelling(name).startsWith(foldSpelling(text)),
        );
      return id ? { ...token, role: 'ingredient', id, match: 'guessed' } : token;
    });
  }

  /** What one more ingredient could be, in a combination that has a code. */
  private partnersOf(ingredients: readonly string[]): string[] {
    return getOrCreate(this.partners, keyOfIngredients(ingredients), () =>
      [...this.codes.keys()]
        .map((key) => key.split('+'))
        .filter(
          (all) => all.length > ingredients.length && ingredients.every((one) => all.includes(one)),
        )
        .flatMap((all) => all.filter((one) => !ingredients.includes(one)))
        .flatMap((one) => (one === INHIBITOR ? INHIBITORS : [one])),
    );
  }

  /** Equal for two wordings of one substance. */
  keyOfSubstance(ingredients: readonly string[]): string {
    const [code = ''] = this.codesOf(ingredients);
    return this.ingredients.has(code) ? code : keyOfIngredients(ingredients);
  }

  codesOf(ingredients: readonly string[]): string[] {
    const exact = this.codes.get(keyOfIngredients(ingredients));
    if (exact) return exact;
    if (ingredients.length === 2 && ingredients.every((name) => /(?<!peni)cillin$/.test(name)))
      return this.codes.get(TWO_PENICILLINS) ?? [];
    // Imipenem is sold only with cilastatin, which labels often leave out.
    const all = ingredients.join() === 'imipenem' ? ['imipenem', 'cilastatin'] : ingredients;
    const general = all.map((name) => (isInhibitor(name) ? INHIBITOR : name));
    return this.codes.get(keyOfIngredients(all)) ?? this.codes.get(keyOfIngredients(general)) ?? [];
  }

  /** In the order of the index's name. Empty for a code that names none. */
  ingredientsOf(atc5: string, combination: string | null = null): string[] {
    const code = this.reference.currentAtc(atc5);
    const unitDose = this.unitDosesOf(code).find(({ line }) => line.comb_code === combination);
    return unitDose ? [...unitDose.sizes.keys()] : (this.ingredients.get(code) ?? []);
  }

  groupsNamed(name: string): string[] {
    return this.groups.get(textKey(name)) ?? [];
  }

  /** Whether a group's code stands in for ingredients that nothing lists. */
  isGroup([first = '']: readonly string[]): boolean {
    return this.reference.hasAtc(first);
  }

  /** The lists of ingredients that a code may stand for. */
  optionsOf(atc5: string): string[][] {
    const code = this.reference.currentAtc(atc5);
    const own = this.ingredients.get(code);
    if (own) return [own];
    const lists = this.unitDosesOf(code).map(({ sizes }) => [...sizes.keys()]);
    return lists.length === 0 && this.codes.has(code) ? [[code]] : lists;
  }

  dddsOf(atc5: string): DddLine[] {
    return this.ddds.get(atc5) ?? [];
  }

  combinationsOf(atc5: string): CombinationLine[] {
    return this.combinations.get(atc5) ?? [];
  }

  unitDosesOf(atc5: string): UnitDose[] {
    return this.unitDoses.get(atc5) ?? [];
  }

  /** The routes by which a code has a DDD. */
  routesOf(atc5: string): string[] {
    return getOrCreate(this.routes, atc5, () => [
      ...this.dddsOf(atc5).map(({ roa }) => roa),
      ...this.combinationsOf(atc5).map(({ route }) => route),
    ]);
  }

  /** Adds the words of a name that the lexicon lacks. Those after an ingredient's first are esters. */
  private learn(name: string): void {
    for (const part of name.split(/,|\/| and /i)) {
      if (/inhibitor/i.test(part)) continue;
      let isNamed = false;
      for (const { text, value } of toPieces(part)) {
        const role = this.lexicon.find(this.lexicon.keyOf(text))?.role;
        const isNew = Number.isNaN(value) && (!role || role === 'other');
        if (isNew) this.lexicon.add(isNamed ? 'salt' : 'ingredient', text, text);
        isNamed ||= isNew || role === 'ingredient';
      }
    }
  }

  private add(code: string, ingredients: string[], isOwnName = true): void {
    if (ingredients.length === 0) return;
    const codes = getOrCreate(this.codes, keyOfIngredients(ingredients), (): string[] => []);
    if (!codes.includes(code)) codes.push(code);
    if (isOwnName) this.ingredients.set(code, ingredients);
  }

  private addCombination(line: CombinationLine): void {
    const text = line.substances ?? '';
    if (line.ddd_unit !== 'UD' || !this.reference.hasAtc(line.atc5)) return;
    const tokens = this.read(text);
    const names = ingredientsOf(tokens);
    const { doses, volumes } = readQuantities(tokens);
    const isExact = tokens.every(({ match }) => match === 'exact');
    // A kit of different tablets has no one unit dose.
    if (!isExact || names.length < 2 || doses.length !== names.length || /\d tab/.test(text))
      return;

    const dailyMl = /([\d.]+) ml/.exec(line.ddd_info ?? '')?.[1];
    const ml = volumes[0] ?? (dailyMl ? Number(dailyMl) / line.ddd : null);
    const sizes = new Map(doses.map((dose, index) => [names[index] ?? '', sizeOf(dose)]));
    getOrCreate(this.unitDoses, line.atc5, (): UnitDose[] => []).push({ line, sizes, ml });
    this.add(line.atc5, names, false);
  }
}
