import { change } from '../../platform';
import type { AddRoute, Services } from '../../platform';
import { FIGURES } from '../charts/figureGuard';
import { refuseFocus } from '../charts/focus';

const DOCX_TYPE = 'application/vnd.openxmlformats-officedocument.wordprocessingml.document';

export function reportRoutes(route: AddRoute, { database, workers }: Services): void {
  route('GET exports/report-content/', FIGURES, async ({ query, actor, t }) => {
    refuseFocus(query);
    const { report } = await workers.run('readReport', { actor, query, language: t.language });
    return { report };
  });

  route('GET exports/report/', FIGURES, async ({ query, actor, t: { language } }) => {
    refuseFocus(query);
    const { report, total, file } = await workers.run('writeReport', { actor, query, language });
    const { country, year } = report;
    const fileName = `amc-report-${country}-${year}-${language}${report.is_provisional ? '-draft' : ''}.docx`;
    const { status, edition_id, index_year, months, ddd, did, access_share, left_out } = total;
    const after = { status, edition_id, index_year, months, ddd, did, access_share, left_out };
    await change(database, actor, ({ log }) =>
      Promise.resolve(
        log({ kind: 'export', action: 'download', subject: fileName, country, after }),
      ),
    );
    return { contentType: DOCX_TYPE, content: Buffer.from(file), fileName };
  });
}
