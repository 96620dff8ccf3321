import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { SourceRow } from '@amc-portal/amc-core';
import { isInventedSubstance } from './inventedSubstances';

export const EXAMPLE_FILE_NAME = 'invented-sales.csv';

/** Antarctica reports no consumption, so invented rows stored there never join real ones. */
export const EXAMPLE_COUNTRY = 'ATA';

export function isExampleRow(row: SourceRow): boolean {
  return row.kind === 'product' ? row.productId.startsWith('INVENTED-') : isInventedSubstance(row);
}

export async function readExampleFile(buildDir: string, country: string): Promise<string> {
  const text = await readFile(join(buildDir, EXAMPLE_FILE_NAME), 'utf8');
  return text.replaceAll(`\n${EXAMPLE_COUNTRY},`, `\n${country},`);
}
