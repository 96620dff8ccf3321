import type { Finding } from '@amc-portal/amc-core';
import { csvDownload, inBatches, reportFindings } from '../../platform';
import type { AddRoute, CsvCell, Services, Translator } from '../../platform';
import { ROW_DELETERS, ROW_READERS } from '../rows/routes';
import { findUpload, listUploads } from './queries';

const FINDING_COLUMNS = ['severity', 'code', 'sheet', 'row', 'column'] as const;

function* findingLines(t: Translator, findings: Finding[]): Generator<CsvCell[][]> {
  for (const batch of inBatches(findings)) {
    yield batch.map((finding) => [
      ...FINDING_COLUMNS.map((column) => finding[column]),
      t.finding(finding),
    ]);
  }
}

export function uploadHistoryRoutes(route: AddRoute, { database, workers }: Services): void {
  const db = database.read;

  route('GET aggregate-data/upload-data-detail/', ROW_READERS, ({ query, actor }) =>
    listUploads(db, actor, query),
  );

  route('GET aggregate-data/upload-findings/{id}/', ROW_READERS, async ({ params, actor, t }) => {
    await findUpload(db, actor, params.id);
    return { data: reportFindings(t, await workers.run('readFindingDigest', params)) };
  });

  route(
    'GET aggregate-data/upload-findings-export/{id}/',
    ROW_READERS,
    async ({ params, actor, t }) => {
      const { name } = await findUpload(db, actor, params.id);
      return csvDownload(
        `${name.replace(/\.\w+$/, '')}-findings.csv`,
        [...FINDING_COLUMNS, 'message'],
        findingLines(t, await workers.run('readFindings', params)),
      );
    },
  );

  route(
    'GET aggregate-data/upload-lines/{id}/',
    ROW_READERS,
    async ({ params, query, actor, t }) => {
      await findUpload(db, actor, params.id);
      return workers.run('readUploadLines', { ...query, ...params, language: t.language });
    },
  );

  route('GET aggregate-data/upload-file/{id}/', ROW_READERS, async ({ params, actor }) => {
    const { file_id, name } = await findUpload(db, actor, params.id);
    const { content } = await db
      .selectFrom('files')
      .select('content')
      .where('id', '=', file_id)
      .executeTakeFirstOrThrow();
    return { contentType: 'application/octet-stream', fileName: name, content };
  });

  route('POST aggregate-data/upload-undo/{id}/', ROW_DELETERS, async ({ params, actor, t }) => {
    const data = await workers.run('undoUpload', { actor, id: params.id });
    return { message: t('upload_undone', data), data };
  });
}
