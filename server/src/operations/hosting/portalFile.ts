import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { API_PREFIX, StartupError } from '../../platform';

/** The folder beside a portal.json whose files are served under the same name. */
export const BRANDING = 'branding';

// A browser reads "//host" and "/\host" as another site.
const OWN_PATH = /^\/(?!\/)[^\s\\]*$/;
// All that a content security policy can name. It also keeps `;` and quotes out of headers.
const PLAIN_ORIGIN = /^https?:\/\/[a-z\d-]+(\.[a-z\d-]+)*(:\d+)?$/;

/** The origin of a full http(s) address; nothing for a path or any other text. */
export function originOf(address: string): string | undefined {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) return undefined;
  const { origin, username, password } = new URL(address);
  return PLAIN_ORIGIN.test(origin) && !username && !password ? origin : undefined;
}

/** Whether the address names a site and nothing within it. */
export function isOrigin(address: string): boolean {
  const origin = originOf(address);
  return origin !== undefined && new URL(address).href === `${origin}/`;
}

const isAddress = (text: string): boolean => OWN_PATH.test(text) || originOf(text) !== undefined;
const ADDRESS = 'must be a path that begins with "/", or an address that begins with "https://"';
const text = z.string().trim().min(1, 'must not be empty');

const hostedModule = z.strictObject({
  name: z.string().regex(/^mf-[a-z\d-]+$/, 'must be a module\'s name, such as "mf-auth"'),
  url: z.string().refine(isAddress, ADDRESS),
});

const logo = z.strictObject({
  src: z.string().refine((src) => isAddress(src) || src.startsWith('data:image/'), ADDRESS),
  alt: z.string(),
});

const portalFile = z.strictObject({
  api: z
    .string()
    .regex(OWN_PATH, `must be a path such as "${API_PREFIX}", since cookies stay on one site`)
    .default(API_PREFIX),
  modules: z
    .array(hostedModule)
    .min(1, 'must list a module')
    .superRefine((modules, context) => {
      modules.forEach(({ name }, index) => {
        if (modules.findIndex((other) => other.name === name) === index) return;
        context.addIssue({ code: 'custom', path: [index], message: `lists ${name} again` });
      });
    }),
  branding: z.strictObject({ name: text.optional(), logos: z.array(logo).optional() }).optional(),
  allowedOrigins: z
    .array(
      z
        .string()
        .refine(isOrigin, 'must be a site such as "https://north.example.org", with no path')
        .transform((address) => new URL(address).origin),
    )
    .optional(),
});

export type PortalFile = z.infer<typeof portalFile>;

function describeIssue(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'unrecognized_keys') return `has an unknown field "${issue.keys[0]}"`;
  if (issue.code !== 'invalid_type') return undefined;
  return issue.input === undefined ? 'is missing' : `must be a JSON ${issue.expected}`;
}

function readJson(path: string): unknown {
  try {
    // The decoder drops the byte order mark that Windows editors write.
    return JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code ? `cannot be read (${code})` : `is not JSON: ${message}`;
    throw new StartupError(`${path} ${cause.replace(/\s+/g, ' ')}.`);
  }
}

/** Throws a `StartupError` that names the file, the field and the cause. */
export function readPortalFile(path: string): PortalFile {
  const { data, error } = portalFile.safeParse(readJson(path), { error: describeIssue });
  if (error) {
    const faults = error.issues.map(
      (issue) => `${z.core.toDotPath(issue.path) || 'the file'} ${issue.message}`,
    );
    throw new StartupError(`${path}: ${faults.join('; ')}.`);
  }
  for (const { src } of data.branding?.logos ?? []) {
    const file = join(dirname(path), src.replace(/[?#].*/, ''));
    if (src.startsWith(`/${BRANDING}/`) && !existsSync(file)) {
      throw new StartupError(`${path}: the logo ${src} is not at ${file}.`);
    }
  }
  return data;
}
