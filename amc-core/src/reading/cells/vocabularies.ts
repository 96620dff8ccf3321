import {
  ATC_CLASSES,
  DEFAULT_SALT,
  INHALED,
  type AtcClass,
  type Level,
  type Route,
  type Sector,
} from '../../codes/codes';
import type { FindingCode } from '../../findings/finding';
import { nameKey } from '../../sheets/findHeaderRow';

/** The codes that a column takes, and the finding for anything else. */
export interface Vocabulary<Code> {
  /** The standard spelling, or undefined if the text is none of the codes. */
  parse: (text: string) => Code | undefined;
  finding: FindingCode;
  variant?: string;
  params: Record<string, string>;
}

/** Codes that the reference tables add to those of the method. */
export interface ExtraCodes {
  unitCodes: Iterable<string>;
  saltCodes: Iterable<string>;
  routeCodes: Iterable<string>;
}

const MAX_REMEMBERED = 10_000;

/** A large file repeats few spellings, so each is parsed once and its rows share one string. */
export function remembering<Value>(parse: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text) => {
    const remembered = known.get(text);
    if (remembered !== undefined) return remembered;
    const value = parse(text);
    if (known.size >= MAX_REMEMBERED) known.clear();
    known.set(text, value);
    return value;
  };
}

/** Unlike `nameKey` it keeps signs such as / and %, so that `%G` or `M/G` is no unit. */
function wordKey(text: string): string {
  return text.replace(/[^/%?+]+/g, nameKey);
}

export function listed<Code extends string>(
  finding: FindingCode,
  spellings: Record<Code, readonly string[]>,
  extraCodes: Iterable<Code> = [],
): Vocabulary<Code> {
  const codes = new Map<string, Code>();
  for (const code of Object.keys(spellings) as Code[]) {
    for (const word of [code, ...spellings[code]]) codes.set(wordKey(word), code);
  }
  for (const code of extraCodes) if (!codes.has(wordKey(code))) codes.set(wordKey(code), code);
  const allowed = [...new Set(codes.values())].join(', ');
  return { parse: remembering((text) => codes.get(wordKey(text))), finding, params: { allowed } };
}

export function oneOf<Code extends string>(codes: readonly Code[]): Vocabulary<Code> {
  return listed('value_invalid', {} as Record<Code, string[]>, codes);
}

function squeeze(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]|\.$/gu, '')
    .toUpperCase();
}

export function shaped(
  pattern: RegExp,
  finding: FindingCode,
  variant?: string,
  params: Record<string, string> = {},
): Vocabulary<string> {
  const parse = remembering((text) => (pattern.test(squeeze(text)) ? squeeze(text) : undefined));
  return { parse, finding, variant, params };
}

export const ATC5 = shaped(/^[A-Z]\d\d[A-Z]{2}\d\d$/, 'atc_malformed');

export const ANY_ATC = shaped(
  /^[A-Z](?:\d\d(?:[A-Z](?:[A-Z](?:\d\d)?)?)?)?$/,
  'atc_malformed',
  'any_level',
);

export const SECTOR = listed<Sector>('sector_invalid', {
  PUB: ['public'],
  PRI: ['private'],
  GLO: ['global', 'tot', 'total'],
});

export const LEVEL = listed<Level>('level_invalid', {
  C: ['community'],
  H: ['hospital'],
  T: ['total'],
});

export const YES_NO = listed('value_invalid', { YES: ['y', 'true', '1'], NO: ['n', 'false', '0'] });

export const ATC_CLASS: Vocabulary<AtcClass> = oneOf(ATC_CLASSES);

/** What people and statistics programs write for "none". */
const NONE = ['-', 'NA', 'N/A', 'NULL', 'NONE'];

/** Any text passes: whether the table has the code is for the calculation to say. */
export const parseCombination = remembering((text) => {
  const code = squeeze(text);
  return code === '' || NONE.includes(code) ? null : code;
});

const ROUTE_SPELLINGS: Record<Route, string[]> = {
  O: ['oral', 'orale', 'po', 'by mouth'],
  P: ['parenteral', 'parenterale', 'injection', 'injectable', 'iv', 'im', 'intravenous'],
  R: ['rectal', 'rectale'],
  IP: ['inhalation powder', 'inhaled powder', 'inhal.powder'],
  IS: ['inhalation solution', 'inhaled solution', 'inhal.solution'],
};

const UNIT_SPELLINGS = {
  G: ['gram', 'grams', 'gramme', 'grammes', 'gm'],
  MG: ['milligram', 'milligrams', 'milligramme', 'milligrammes'],
  MU: ['miu', 'mui', 'million units', 'million iu', 'million international units'],
  IU: ['ui', 'international unit', 'international units'],
  UD: ['unit dose', 'unit doses'],
};

const SALT_SPELLINGS = {
  [DEFAULT_SALT]: ['default', ...NONE],
  ESUC: ['ethylsuccinate'],
  HIPP: ['hippurate'],
  MAND: ['mandelate'],
  LIPO: ['liposomal', 'lipid formulation'],
};

/** Those of reported DDD, which need not tell an inhaled powder from a solution. */
export function reportedRoutes({ routeCodes }: ExtraCodes): Vocabulary<string> {
  const spellings = { ...ROUTE_SPELLINGS, [INHALED]: ['inhaled', 'inhalation'] };
  return listed<string>('route_invalid', spellings, routeCodes);
}

export type Vocabularies = Record<'route' | 'unit' | 'salt', Vocabulary<string>>;

export function createVocabularies(extra?: ExtraCodes): Vocabularies {
  return {
    route: listed<string>('route_invalid', ROUTE_SPELLINGS, extra?.routeCodes),
    unit: listed<string>('unit_invalid', UNIT_SPELLINGS, extra?.unitCodes),
    salt: listed<string>('salt_invalid', SALT_SPELLINGS, extra?.saltCodes),
  };
}
