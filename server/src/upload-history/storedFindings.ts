import { gunzipSync } from 'node:zlib';
import type { Finding } from '@amc-portal/amc-core';
import type { Database } from '../database/database';
import { digestFindings } from '../i18n/findingReport';
import type { FindingDigest } from '../i18n/findingReport';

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
