import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { listWorkspaces } from '../commands/workspaces';

const PLURAL = /_(zero|one|two|few|many|other)$/;

export interface LocaleFolder {
  /** Holds en.json and its translations. */
  dir: string;
  /** All the source of its package, tests aside. */
  source: string;
}

export function listLocaleFolders(): LocaleFolder[] {
  return listWorkspaces().flatMap(({ dir }) => {
    if (!readdirSync(dir).includes('src')) return [];
    const files = readdirSync(path.join(dir, 'src'), { recursive: true, encoding: 'utf8' }).map(
      (file) => path.join(dir, 'src', file),
    );
    const code = files.filter((file) => /(?<!\.test)\.tsx?$/.test(file));
    // The contract's schemas name some of the server's messages.
    const contract =
      path.basename(dir) === 'server'
        ? [path.join(dir, '../shared-sdk/src/contract/conventions.ts')]
        : [];
    const source = [...code, ...contract].map((file) => readFileSync(file, 'utf8')).join('\n');
    return files
      .filter((file) => path.basename(file) === 'en.json')
      .map((file) => ({ dir: path.dirname(file), source }));
  });
}

function flatten(texts: object, prefix = ''): [string, string][] {
  return Object.entries(texts).flatMap(
    ([key, value]: [string, string | object]): [string, string][] =>
      typeof value === 'string' ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

export function readTexts(dir: string, language: string): Map<string, string> {
  return new Map(
    flatten(JSON.parse(readFileSync(path.join(dir, `${language}.json`), 'utf8')) as object),
  );
}

export function stemOf(key: string): string {
  return key.replace(PLURAL, '');
}

/** The keys that a language needs: a plural has a form for each of that language's categories. */
export function keysIn(language: string, english: Map<string, string>): string[] {
  const { pluralCategories } = new Intl.PluralRules(language).resolvedOptions();
  const keys = [...english.keys()].flatMap((key) =>
    english.has(`${stemOf(key)}_other`) && english.has(`${stemOf(key)}_one`)
      ? pluralCategories.map((category) => `${stemOf(key)}_${category}`)
      : key,
  );
  return [...new Set(keys)].sort();
}

/** A plural form may spell its number out, so `count` is not compared. */
export function placeholdersOf(text = ''): string[] {
  return [...new Set(text.match(/\{\{.*?\}\}/g))].filter((one) => !/^\{\{count\b/.test(one)).sort();
}

/** Whether the source names the key, or builds one like it in a template such as `states.${state}`. */
export function createKeyFinder(source: string): (key: string) => boolean {
  const templates = [...source.matchAll(/`((?:[\w.]|\$\{[^{}`]*\})+)`|`([\w.]+)\$\{/g)]
    .map(([, whole, start]) => (whole ?? `${start}\${}`).split(/\$\{[^}]*\}/))
    .filter((parts) => parts.length > 1 && /[a-z]{2}/i.test(parts.join('')))
    .map((parts) => new RegExp(`^${parts.map((part) => part.replaceAll('.', '\\.')).join('.+')}$`));
  // `${group}.${code}` can reach every key of a group that a call or a table names.
  const hasGroups = /`\$\{\w+\}\.\$\{\w+\}`/.test(source);
  const isGroupNamed = (group = ''): boolean =>
    source.includes(`('${group}',`) || source.includes(`, '${group}']`);
  return (key) =>
    source.includes(`'${key}'`) ||
    templates.some((template) => template.test(key)) ||
    (hasGroups && key.includes('.') && isGroupNamed(key.split('.')[0]));
}
