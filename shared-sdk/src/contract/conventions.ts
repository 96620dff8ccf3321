import * as z from 'zod';

export const MAX_PAGE_SIZE = 500;
const MAX_ID = 2 ** 31 - 1;

/** Query strings and forms carry numbers as text. Anything but plain digits stays text, and fails. */
export function wholeNumber(min: number, max: number): z.ZodType<number, number | string> {
  return z
    .union([z.number(), z.string().trim().regex(/^\d+$/).transform(Number)])
    .pipe(z.int().min(min).max(max));
}

export const id = wholeNumber(1, MAX_ID);
export const idParams = z.object({ id });
export const idList = z.array(id).min(1).max(10_000);

export const flag = z.union([z.boolean(), z.stringbool()]);

/** One line of a user's text. PostgreSQL cannot store the control character NUL. */
export function textLine(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(maxLength)
    .regex(/^\P{Cc}*$/u);
}

/** A user's text that may span lines. */
export function textBlock(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(maxLength)
    .regex(/^[\P{Cc}\t\r\n]*$/u);
}

/** A form field that holds JSON. Pipe it into the schema of its content. */
export const jsonText = z.string().transform((text, context): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    context.issues.push({ code: 'invalid_format', format: 'json', input: text });
    return z.NEVER;
  }
});

export const personName = textLine(200).min(1);

// A browser's own rule takes a domain without an ending, which is nearly always a dropped dot.
const EMAIL = new RegExp(`^(?=.*@.+\\.[a-z][a-z\\d-]+$)${z.regexes.html5Email.source}`);

export const emailAddress = textLine(254)
  .toLowerCase()
  .pipe(z.email({ pattern: EMAIL }));

/** Any text. The server applies its policy to a new one. */
export const password = z.string().min(1).max(1024);

export const version = id
  .optional()
  .describe('The version that was edited. If the record has changed since, the reply is 409');

export const countryCode = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^[A-Z]{3}$/)
  .describe('ISO 3166-1 alpha-3');

export const year = wholeNumber(1971, 9999).refine((value) => value <= new Date().getFullYear(), {
  params: { code: 'year_in_future' },
});

/** A code in any case, or one of the words for it. */
function codeOrWord<const Code extends string>(
  codes: readonly Code[],
  words: Record<string, Code>,
): z.ZodType<Code, string> {
  const byWord = new Map(Object.entries(words));
  return z
    .string()
    .trim()
    .toUpperCase()
    .transform((text): string => byWord.get(text) ?? text)
    .pipe(z.enum(codes))
    .describe(codes.join(', '));
}

export const sectorCode = z.enum(['PUB', 'PRI', 'GLO']);
export const levelCode = z.enum(['T', 'C', 'H']);
export const sector = codeOrWord(sectorCode.options, {
  PUBLIC: 'PUB',
  PRIVATE: 'PRI',
  GLOBAL: 'GLO',
  TOT: 'GLO',
  TOTAL: 'GLO',
});
export const level = codeOrWord(levelCode.options, { COMMUNITY: 'C', HOSPITAL: 'H', TOTAL: 'T' });

export const atcClassCode = z.enum(['A07AA', 'D01BA', 'J01', 'J02', 'J04', 'J05', 'P01AB', 'P01B']);
export const atcClass = codeOrWord(atcClassCode.options, {});

export const timestamp = z.string().describe('ISO 8601, in UTC');

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return true;
  } catch {
    return false;
  }
}

export const listQuery = z.object({
  search: textLine(200).optional(),
  time_zone: textLine(60)
    .refine(isTimeZone)
    .optional()
    .describe('The IANA time zone in which days begin and end. Without it, UTC'),
  page: wholeNumber(1, 1_000_000).default(1),
  page_size: wholeNumber(1, MAX_PAGE_SIZE).default(20),
  ordering: textLine(60).optional().describe('A field name; a leading "-" reverses the order'),
});
export type ListQuery = z.output<typeof listQuery>;

export function listOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ count: z.ZodInt; results: z.ZodArray<Item> }> {
  return z.object({ count: z.int(), results: z.array(item) });
}

export function detailOf<Data extends z.ZodType>(data: Data): z.ZodObject<{ data: Data }> {
  return z.object({ data });
}

export function changeOf<Data extends z.ZodType>(
  data: Data,
): z.ZodObject<{ message: z.ZodString; data: Data }> {
  return z.object({ message: z.string(), data });
}

export const messageReply = z.object({ message: z.string() });

export const deleted = changeOf(z.object({ deleted: z.int() }));

export const month = z
  .string()
  .trim()
  .regex(/^\d{4}-(0[1-9]|1[0-2])$/)
  .describe('Such as 2023-07');

export const monthRange = z
  .string()
  .trim()
  .regex(/^\d{4}-(0[1-9]|1[0-2])(\/\d{4}-(0[1-9]|1[0-2]))?$/)
  .refine((text) => text.slice(0, 7) <= text.slice(-7))
  .describe('A month, or the first and the last: 2023-01/2023-09');

export const monthList = z.array(z.int()).describe('From 1 to 12');

export const sourceName = textLine(200).describe("A source's name. `-` is the unnamed source");
