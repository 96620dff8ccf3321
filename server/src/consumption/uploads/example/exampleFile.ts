import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

export const EXAMPLE_FILE_NAME = 'invented-sales.csv';

/** Antarctica reports no consumption, so invented rows stored there never join real ones. */
export const EXAMPLE_COUNTRY = 'ATA';

export async function readExampleFile(buildDir: string, country: string): Promise<string> {
  const text = await readFile(join(buildDir, EXAMPLE_FILE_NAME), 'utf8');
  return text.replaceAll(`\n${EXAMPLE_COUNTRY},`, `\n${country},`);
}
