import { LIMITS } from '@amc-portal/shared-sdk/contract';
import type { WhoGap } from '@amc-portal/shared-sdk/contract';
import { assertPermission, reportFindings, toUploadedFile } from '../../platform';
import type { AddRoute, Services } from '../../platform';
import { logDownload } from './downloads';
import type { Gap } from './gaps';

/** As for the product extract, each call needs view_glassproductdata too. */
const EXTRACT = { permission: ['view_extractdata'], reach: 'own-country' } as const;
const FILL = { ...EXTRACT, maxFileBytes: LIMITS.templateBytes };

export function whoFileRoutes(route: AddRoute, { database, workers }: Services): void {
  route('GET exports/who-readiness/', EXTRACT, async ({ query, actor, t }) => {
    assertPermission(actor, 'view_glassproductdata');
    const readiness = await workers.run('readWhoReadiness', query);
    const { workbookGaps, glassGaps, detail, findings, ...year } = readiness;
    const inWords = ({ params, ...gap }: Gap): WhoGap => ({ ...gap, message: t(gap.code, params) });
    return {
      data: {
        ...year,
        workbook: { gaps: workbookGaps.map(inWords) },
        glass: { detail, gaps: glassGaps.map(inWords), ...reportFindings(t, findings) },
      },
    };
  });

  route('POST exports/who-workbook/', FILL, async ({ form: { workbook_file, ...form }, actor }) => {
    assertPermission(actor, 'view_glassproductdata');
    const file = await toUploadedFile(workbook_file);
    const filled = await workers.run('fillWhoWorkbook', { ...form, file });
    return logDownload(database, actor, form.country, filled);
  });

  route('POST exports/glass-file/', FILL, async ({ form: { workbook_file, ...form }, actor }) => {
    assertPermission(actor, 'view_glassproductdata');
    const file = workbook_file && (await toUploadedFile(workbook_file));
    const filled = await workers.run('fillGlassFile', { ...form, file });
    return logDownload(database, actor, form.country, filled);
  });
}
