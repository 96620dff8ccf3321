// A folder that a module is served from, or its dist/:
//   module.json             the live descriptor, with the versions that a rollback returns to
//   assets/                 the files of every release, each named after its content
//   releases/VERSION.json   a release's descriptor and the names of its files; never rewritten
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import semver from 'semver';
import { z } from 'zod';
import { writeWhole } from './writeWhole';

const version = z.string().refine((text) => semver.valid(text) !== null);
const descriptor = z.looseObject({
  name: z.string(),
  version,
  api: z.string().optional(),
  entry: z.string(),
});
const manifest = descriptor.extend({ earlier: z.array(version).default([]) });
const release = z.object({ descriptor, files: z.array(z.string()) });

export type Descriptor = z.infer<typeof descriptor>;
export type Release = z.infer<typeof release>;

export interface Live {
  descriptor: Descriptor;
  /** Oldest first. It is part of module.json, so that one write changes both. */
  earlier: string[];
}

function readJson<Value>(file: string, schema: z.ZodType<Value>): Value | undefined {
  if (!existsSync(file)) return undefined;
  const text = readFileSync(file, 'utf8');
  try {
    return schema.parse(JSON.parse(text));
  } catch (cause) {
    throw new Error(`${file} is damaged, or was not written by a module's build.`, { cause });
  }
}

/** What the folder serves now. A folder that holds another module is refused. */
export function readLive(folder: string, name: string): Live | undefined {
  const found = readJson(path.join(folder, 'module.json'), manifest);
  if (!found) return undefined;
  if (found.name !== name) {
    throw new Error(`${folder} holds ${found.name}. Give ${name} a folder of its own.`);
  }
  const { earlier, ...descriptor } = found;
  return { descriptor, earlier };
}

export function writeLive(folder: string, { descriptor, earlier }: Live): void {
  writeWhole(path.join(folder, 'module.json'), JSON.stringify({ ...descriptor, earlier }));
}

export function releaseFile(folder: string, version: string): string {
  return path.join(folder, 'releases', `${version}.json`);
}

export function readRelease(folder: string, version: string): Release | undefined {
  return readJson(releaseFile(folder, version), release);
}

/** Records a release, unless its version has a record. */
export function keepRelease(folder: string, kept: Release): void {
  const file = releaseFile(folder, kept.descriptor.version);
  if (!existsSync(file)) writeWhole(file, JSON.stringify(kept));
}

/** Every file below the folder, as a relative address. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(path.join(folder, file)).isFile())
    .map((file) => file.replaceAll(path.sep, '/'))
    .sort();
}
