import { isIP } from 'node:net';
import { resolve } from 'node:path';
import * as z from 'zod';
import { StartupError } from './StartupError';

export interface DatabaseSettings {
  dataDir: string;
  databaseUrl: string | null;
}

export interface Settings extends DatabaseSettings {
  port: number;
  host: string;
  /** Without a trailing slash. */
  publicUrl: string;
  trustedProxies: string[];
  /** The path of the operator's own portal.json. */
  portalJson: string | null;
  smtpUrl: string | null;
  mailFrom: string;
  /** The newest first. Empty where the data folder holds the secret. */
  secrets: string[];
  adminEmail: string;
  adminPassword: string | null;
  logLevel: string;
  /** Only the demo may submit invented rows. No variable sets it. */
  isDemo: boolean;
}

export const MIN_SECRET_LENGTH = 32;
const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;
const NAMED_NETWORKS = ['loopback', 'linklocal', 'uniquelocal'];

function isNetwork(text: string): boolean {
  const [address = '', bits, ...rest] = text.split('/');
  const family = isIP(address);
  if (family === 0 || rest.length > 0) return NAMED_NETWORKS.includes(text);
  return bits === undefined || (/^[1-9]\d*$/.test(bits) && +bits <= (family === 4 ? 32 : 128));
}

function urlWith(protocol: RegExp): z.ZodString {
  return z.string().refine((text) => URL.canParse(text) && protocol.test(new URL(text).protocol));
}

// Each description completes the sentence "NAME must be …".
const variables = z.object({
  PORT: z
    .string()
    .refine((text) => /^\d+$/.test(text) && +text >= 1 && +text <= 65535)
    .default('3000')
    .describe('a port number from 1 to 65535'),
  HOST: z
    .string()
    .regex(/^[\w.:-]+$/)
    .default('127.0.0.1')
    .describe('a host name or an IP address'),
  AMC_PUBLIC_URL: urlWith(/^https?:$/)
    .optional()
    .describe('an address such as https://amc.example.org'),
  AMC_TRUST_PROXY: z
    .string()
    .transform((text) => text.split(',').map((part) => part.trim()))
    .refine((networks) => networks.every(isNetwork))
    .default([])
    .describe('IP addresses or ranges joined by commas, such as 127.0.0.1,10.0.0.0/8'),
  AMC_PORTAL_JSON: z.string().optional().describe('a file'),
  AMC_DATA_DIR: z.string().default('data').describe('a folder'),
  DATABASE_URL: urlWith(/^postgres(ql)?:$/)
    .optional()
    .describe('an address such as postgres://user:password@host/database'),
  SMTP_URL: urlWith(/^smtps?:$/)
    .optional()
    .describe('an address such as smtp://user:password@host:587'),
  AMC_SECRET: z
    .string()
    .transform((text) => text.split(',').map((part) => part.trim()))
    .refine((secrets) => secrets.every(({ length }) => length >= MIN_SECRET_LENGTH))
    .default([])
    .describe(`at least ${MIN_SECRET_LENGTH} random characters, as from: openssl rand -hex 32`),
  AMC_MAIL_FROM: z
    .email({ pattern: z.regexes.html5Email })
    .optional()
    .describe('an e-mail address'),
  AMC_ADMIN_EMAIL: z
    .email({ pattern: z.regexes.html5Email })
    .default('admin@example.org')
    .describe('an e-mail address'),
  AMC_ADMIN_PASSWORD: z.string().optional(),
  AMC_LOG_LEVEL: z
    .enum(LOG_LEVELS)
    .default('info')
    .describe(`one of ${LOG_LEVELS.join(', ')}`),
});

export function localUrl(host: string, port: number): string {
  const reachable = host === '0.0.0.0' || host === '::' ? 'localhost' : host;
  return `http://${isIP(reachable) === 6 ? `[${reachable}]` : reachable}:${port}`;
}

/** The message names the setting but never repeats its value, which may hold a password. */
export function readSettings(environment: NodeJS.ProcessEnv): Settings {
  const filled = Object.entries(environment).filter(([, value]) => value !== '');
  const parsed = variables.safeParse(Object.fromEntries(filled));
  if (!parsed.success) {
    const name = parsed.error.issues[0]?.path[0] as keyof typeof variables.shape;
    throw new StartupError(`${name} must be ${variables.shape[name].description}.`);
  }
  const values = parsed.data;
  const port = Number(values.PORT);
  return {
    port,
    host: values.HOST,
    publicUrl: values.AMC_PUBLIC_URL?.replace(/\/+$/, '') ?? localUrl(values.HOST, port),
    trustedProxies: values.AMC_TRUST_PROXY,
    portalJson: values.AMC_PORTAL_JSON ? resolve(values.AMC_PORTAL_JSON) : null,
    dataDir: resolve(values.AMC_DATA_DIR),
    databaseUrl: values.DATABASE_URL ?? null,
    smtpUrl: values.SMTP_URL ?? null,
    secrets: values.AMC_SECRET,
    mailFrom: values.AMC_MAIL_FROM ?? values.AMC_ADMIN_EMAIL,
    adminEmail: values.AMC_ADMIN_EMAIL,
    adminPassword: values.AMC_ADMIN_PASSWORD ?? null,
    logLevel: values.AMC_LOG_LEVEL,
    isDemo: false,
  };
}
