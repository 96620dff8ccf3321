import {
  assertPermission,
  CSV_TYPE,
  reportFindings,
  SIGNED_IN_OR_TOKEN,
  toUploadedFile,
} from '../../platform';
import type { AddRoute, Services } from '../../platform';
import { EXAMPLE_COUNTRY, EXAMPLE_FILE_NAME, readExampleFile } from './example/exampleFile';
import { layoutDownload } from './example/layoutDownload';
import { reportWarnings } from './reviewUpload';
import { fileOfForm } from './heldFiles';

const UPLOADERS = { permission: ['add_glassproductdata'], reach: 'own-country' } as const;

export function uploadRoutes(route: AddRoute, { workers, paths }: Services): void {
  route(
    'POST aggregate-data/create/',
    UPLOADERS,
    async ({ form: { aggregated_file, held_file, ...options }, actor, t }) => {
      if (options.mode === 'replace') {
        assertPermission(actor, 'change_glassproductdata', 'delete_glassproductdata');
      }
      const file = await fileOfForm({ aggregated_file, held_file });
      const { digest, review, ...outcome } = await workers.run('importUpload', {
        ...options,
        actor,
        file,
      });
      return {
        message: t(options.dry_run ? 'upload_checked' : 'upload_stored', { count: outcome.rows }),
        data: { ...outcome, ...reportFindings(t, digest), ...reportWarnings(t, review) },
      };
    },
  );

  route(
    'POST aggregate-data/marked-file/',
    UPLOADERS,
    async ({ form: { aggregated_file, held_file, ...options }, actor, request }) => {
      const file = await fileOfForm({ aggregated_file, held_file });
      const language = request.headers['accept-language'];
      const { bytes, ...marked } = await workers.run('markUpload', {
        ...options,
        actor,
        file,
        language,
      });
      return { ...marked, content: Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength) };
    },
  );

  route('GET aggregate-data/layout-file/', SIGNED_IN_OR_TOKEN, ({ query }) =>
    layoutDownload(paths.buildDir, query),
  );

  route('GET aggregate-data/example-file/', SIGNED_IN_OR_TOKEN, async ({ query }) => ({
    contentType: CSV_TYPE,
    fileName: EXAMPLE_FILE_NAME,
    content: await readExampleFile(paths.buildDir, query.country ?? EXAMPLE_COUNTRY),
  }));

  route(
    'POST aggregate-data/inspect-table/',
    UPLOADERS,
    async ({ form: { aggregated_file, held_file, ...options }, actor, t }) => {
      const file = await fileOfForm({ aggregated_file, held_file });
      return {
        data: await workers.run('inspectTable', { ...options, actor, file, language: t.language }),
      };
    },
  );

  route(
    'POST aggregate-data/hold-file/',
    UPLOADERS,
    async ({ form: { aggregated_file, country }, actor, t }) => ({
      data: await workers.run('holdFile', {
        actor,
        country,
        file: await toUploadedFile(aggregated_file),
      }),
      message: t('file_held'),
    }),
  );

  route(
    'POST aggregate-data/file-lines/',
    UPLOADERS,
    async ({ form: { aggregated_file, held_file, ...options }, actor, t }) => {
      const file = await fileOfForm({ aggregated_file, held_file });
      return workers.run('readFileLines', { ...options, actor, file, language: t.language });
    },
  );
}
