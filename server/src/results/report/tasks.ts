import type { Language, Report, ReportQuery } from '@amc-portal/shared-sdk/contract';
import { ofOneMoment, translatorFor } from '../../platform';
import type { Actor, Database } from '../../platform';
import { describeReport } from './describeReport';
import { readFacts } from './readFacts';
import type { YearTotal } from './readFacts';
import { createWording } from './wording';

interface ReportRequest {
  actor: Actor;
  query: ReportQuery;
  language: Language;
}

interface ReadReport {
  report: Report;
  total: YearTotal;
}

export const readReport = ofOneMoment(
  async (database, { actor, query, language }: ReportRequest): Promise<ReadReport> => {
    const t = translatorFor(language);
    const facts = await readFacts(database, actor, query, t);
    return { report: describeReport(createWording(t), facts), total: facts.total };
  },
);

export async function writeReport(
  database: Database,
  request: ReportRequest,
): Promise<ReadReport & { file: Uint8Array }> {
  const read = await readReport(database, request);
  // Loaded here, so that no other task waits for the Word library.
  const { writeDocument } = await import('./word/writeDocument');
  const w = createWording(translatorFor(request.language));
  return { ...read, file: await writeDocument(read.report, w) };
}
