import type { Services } from '../app/services';
import { assertPermission } from '../auth/actor';
import { toUploadedFile } from '../files/storeFile';
import { CSV_TYPE } from '../http/download';
import { SIGNED_IN } from '../http/guard';
import type { AddRoute } from '../http/router';
import { reportFindings } from '../i18n/findingReport';
import { reportWarnings } from '../warnings/describeWarning';
import { EXAMPLE_COUNTRY, EXAMPLE_FILE_NAME, readExampleFile } from './example/exampleFile';
import { layoutDownload } from './example/layoutDownload';

export function uploadRoutes(route: AddRoute, { workers, paths }: Services): void {
  route(
    'POST aggregate-data/create/',
    { permission: ['add_glassproductdata'], reach: 'own-country' },
    async ({ form: { aggregated_file, ...options }, actor, t }) => {
      if (options.mode === 'replace') {
        assertPermission(actor, 'change_glassproductdata', 'delete_glassproductdata');
      }
      const file = await toUploadedFile(aggregated_file);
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
    { permission: ['add_glassproductdata'], reach: 'own-country' },
    async ({ form: { aggregated_file, ...options }, actor, request }) => {
      const file = await toUploadedFile(aggregated_file);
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

  route('GET aggregate-data/layout-file/', SIGNED_IN, ({ query }) =>
    layoutDownload(paths.buildDir, query),
  );

  route('GET aggregate-data/example-file/', SIGNED_IN, async ({ query }) => ({
    contentType: CSV_TYPE,
    fileName: EXAMPLE_FILE_NAME,
    content: await readExampleFile(paths.buildDir, query.country ?? EXAMPLE_COUNTRY),
  }));
}
