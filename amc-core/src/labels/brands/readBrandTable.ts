import { getOrCreate } from '../../collections/getOrCreate';
import { createFinding, type Finding } from '../../findings/finding';
import { guessHeaderPlace, headerPlaces, headersAt, type HeaderPlace } from '../../mapping/headers';
import { cellText, isErrorCell } from '../../sheets/cell';
import type { Cell, Sheet } from '../../sheets/sheet';
import { textKey } from '../../sheets/textKey';
import { headerStem, ingredientsRank, nameRank, tellsProductsApart } from './brandHeaders';
import type { Brand } from './BrandIndex';
import { brandNameOf } from './brandName';

export interface BrandColumns {
  name: string;
  ingredients: string;
}

export interface BrandTable {
  /** Each once, under its name without strength, form and pack. */
  brands: Brand[];
  /** The lines that have a name and an ingredient. */
  lines: number;
  columns: BrandColumns | null;
  headers: string[];
  findings: Finding[];
}

interface Layout {
  place: HeaderPlace;
  headers: string[];
  /** -1 where it is missing. */
  name: number;
  ingredients: number[];
}

const SAMPLED_LINES = 200;
const LONGEST_HEADER = 80;
const SEVERAL = /[+;/|&]|,\s*\p{L}|\s(?:and|with|et|y|e)\s/iu;

function textOf(cell: Cell): string {
  const text = isErrorCell(cell) ? '' : cellText(cell);
  return /\p{L}/u.test(text)
    ? text.replace(/\s*[\r\n]\s*/g, '; ').replace(/[\s\p{Cc}]+/gu, ' ')
    : '';
}

function layoutAt(row: HeaderPlace, chosen: Partial<BrandColumns>): Layout {
  const place = { ...row, depth: 1 };
  const headers = headersAt(place);
  const below = place.sheet.rows.slice(place.index + 1, place.index + 1 + SAMPLED_LINES);
  // A column headed "Generic" may only say yes or no.
  const holdsNames = (position: number): boolean =>
    below.length === 0 ||
    below.some((cells) =>
      /\p{L}{4}/u.test(textOf(cells?.[position]).replace(/^(?:true|false)$/i, '')),
    );
  const find = (header: string | undefined, rank: (text: string) => number, taken = -1): number => {
    const ranks = headers.map((text, position) => {
      if (header) return Number(textKey(text) === textKey(header));
      const own = position === taken || text.length > LONGEST_HEADER ? 0 : rank(text);
      return own > 0 && (rank === nameRank || holdsNames(position)) ? own : 0;
    });
    return ranks.indexOf(Math.max(0.5, ...ranks));
  };
  const first = find(
    chosen.ingredients,
    ingredientsRank,
    chosen.name ? find(chosen.name, nameRank) : -1,
  );
  const name = find(chosen.name, nameRank, first);
  const stem = headerStem(headers[first] ?? '');
  const ingredients = headers.flatMap((header, position) =>
    position === first ||
    (first >= 0 && stem !== '' && position !== name && headerStem(header) === stem)
      ? [position]
      : [],
  );
  return { place, headers, name, ingredients };
}

/** A product's lines are joined where each gives one ingredient. */
function readProducts({ place, headers, name, ingredients }: Layout): {
  brands: Brand[];
  lines: number;
} {
  const marks = headers.flatMap((header, position) =>
    tellsProductsApart(header) ? [position] : [],
  );
  const products = new Map<string, { name: string; texts: Set<string> }>();
  let lines = 0;
  let last: { name: string; texts: Set<string> } | undefined;
  for (const cells of place.sheet.rows.slice(place.index + 1)) {
    const label = textOf(cells?.[name]);
    const text = ingredients
      .map((position) => textOf(cells?.[position]))
      .filter(Boolean)
      .join(' + ');
    const ids = marks.map((position) => cellText(cells?.[position]));
    // A further ingredient may stand under its product with no name of its own.
    const isContinued =
      label === '' ? ids.every((id) => id === '') : marks.length === 0 && label === last?.name;
    if (text === '' || label === headers[name] || (label === '' && !isContinued)) last = undefined;
    else if (!isContinued) {
      // Without a number, only lines that follow each other are one product.
      const key = marks.length > 0 ? [label, ...ids].join('\n') : String(lines);
      last = getOrCreate(products, key, () => ({ name: label, texts: new Set<string>() }));
    }
    if (!last) continue;
    last.texts.add(text);
    lines += 1;
  }
  const brands = [...products.values()].flatMap((product) => {
    const texts = [...product.texts];
    const isByLine =
      texts.length > 1 && !texts.some((text) => SEVERAL.test(text.replace(/\/[\d ]*ml/gi, '')));
    const brand = brandNameOf(product.name)?.text;
    if (!brand) return [];
    return (isByLine ? [texts.join(' + ')] : texts).map((text) => ({
      name: brand,
      ingredients: text,
    }));
  });
  return { brands, lines };
}

/** A title leaves most columns without a header. */
function fillsItsRow({ place, headers }: Layout): boolean {
  const filled = place.sheet.rows[place.index]?.filter((cell) => cellText(cell) !== '') ?? [];
  return filled.length > headers.filter(Boolean).length / 2;
}

function refuse(layouts: readonly Layout[]): BrandTable {
  const guessed = guessHeaderPlace(layouts.map(({ place }) => place));
  const layout = layouts.find(({ place }) => place === guessed);
  const headers = layout?.headers.filter(Boolean) ?? [];
  const place = { sheet: guessed?.sheet.name, row: guessed && guessed.index + 1 };
  const variant = layout && layout.name >= 0 ? 'brand_ingredients' : 'brand_name';
  const finding = layout
    ? createFinding('column_missing', place, { headers: headers.join(', ') }, variant)
    : createFinding('column_missing', {}, { columns: 'Brand, Ingredients' }, 'header');
  return { brands: [], lines: 0, columns: null, headers, findings: [finding] };
}

/** Reads every sheet that has a name and an ingredient column. `chosen` gives their headers. */
export function readBrandTable(
  sheets: readonly Sheet[],
  chosen: Partial<BrandColumns> = {},
): BrandTable {
  const layouts = headerPlaces(sheets).map((place) => layoutAt(place, chosen));
  const complete = layouts.filter(
    ({ name, ingredients }) => name >= 0 && ingredients.length > 0 && !ingredients.includes(name),
  );
  const tables = sheets.flatMap((sheet) => {
    const own = complete.filter(({ place }) => place.sheet === sheet);
    return own.find(fillsItsRow) ?? own[0] ?? [];
  });
  const [first] = tables;
  if (!first) return refuse(layouts);

  const read = tables.map(readProducts);
  const brands = new Map<string, Brand>();
  for (const brand of read.flatMap((table) => table.brands)) {
    getOrCreate(brands, `${brand.name}\n${brand.ingredients}`.toLowerCase(), () => brand);
  }
  const { headers, place } = first;
  return {
    brands: [...brands.values()],
    lines: read.reduce((sum, { lines }) => sum + lines, 0),
    columns: {
      name: headers[first.name] ?? '',
      ingredients: headers[first.ingredients[0] ?? -1] ?? '',
    },
    headers: headers.filter(Boolean),
    findings:
      brands.size > 0 ? [] : [createFinding('no_data', { sheet: place.sheet.name }, {}, 'table')],
  };
}
