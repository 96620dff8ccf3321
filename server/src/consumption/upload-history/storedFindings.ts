import { gunzipSync } from 'node:zlib';
import type { Finding } from '@amc-portal/amc-core';
import { digestFindings } from '../../platform';
import type { Database, FindingDigest } from '../../platform';

export async function readFindings(database: Database, { id }: { id: number }): Promise<Finding[]> {
  const { findings_gzip } = await database.read
    .selectFrom('uploads')
    .select('findings_gzip')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return JSON.parse(gunzipSync(findings_gzip).toString()) as Finding[];
}

export async function readFindingDigest(
  database: Database,
  upload: { id: number },
): Promise<FindingDigest> {
  return digestFindings(await readFindings(database, upload));
}
