import { parse } from 'node:path';
import { hasError } from '@amc-portal/amc-core';
import type { Finding } from '@amc-portal/amc-core';
import { translatorFor, writeSheets } from '../../../platform';
import type { Database, Translator } from '../../../platform';
import { checkCountry } from '../../../reference';
import { placeSales } from '../placeSales';
import { draftPlan } from '../planUpload';
import { openUpload, readUploadSheets } from '../readUpload';
import type { UploadRequest } from '../readUpload';
import { withFindings } from './findingsColumn';

interface MarkedFile {
  fileName: string;
  contentType: string;
  bytes: Uint8Array;
}

function describe(t: Translator, finding: Finding): string {
  const { severity, code, column } = finding;
  const params = { severity: t(`marked_${severity}`), code, message: t.finding(finding) };
  return column
    ? t('marked_finding_in_column', { ...params, column })
    : t('marked_finding', params);
}

/** The file with every finding that its preview counts. Only a file that cannot be opened is refused. */
export async function markUpload(
  { read: db }: Database,
  request: UploadRequest & { language: string | undefined },
): Promise<MarkedFile> {
  await checkCountry(db, request.actor, request.country);
  const sheets = await openUpload(request);
  const reading = await readUploadSheets(db, request, sheets);
  const { findings } = hasError(reading.findings)
    ? reading
    : await draftPlan(db, request, await placeSales(db, request, reading));

  const t = translatorFor(request.language);
  const marked = withFindings(sheets, findings, (finding) => describe(t, finding), reading.mapped);
  const { extension, ...file } = writeSheets(marked);
  const name = parse(request.file.name).name.replace(/-findings$/, '');
  return { ...file, fileName: `${name}-findings.${extension}` };
}
