import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { repoRoot } from '@amc-portal/tooling/system';

interface ExampleFigures {
  population: number;
  years: Record<number, { ddd: number; did: number; access_share: number }>;
}

const FOLDER = path.join(repoRoot, 'server/src/consumption/uploads/example');

/** The invented sales that ship with the portal. */
export const EXAMPLE_FILE: string = path.join(FOLDER, 'invented-sales.csv');

/** Writes the same sales under other ids, since a year with example rows cannot be submitted. */
export function writeSubmittableExample(file: string): string {
  writeFileSync(file, readFileSync(EXAMPLE_FILE, 'utf8').replaceAll('INVENTED-', 'P-'));
  return file;
}

/** Their figures, worked out without the portal. */
export const EXAMPLE_FIGURES = JSON.parse(
  readFileSync(path.join(FOLDER, 'expected.json'), 'utf8'),
) as ExampleFigures;
