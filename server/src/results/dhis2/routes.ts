import { cachedSummary } from '../../consumption';
import { ApiError, change, found } from '../../platform';
import type { AddRoute, Download, Services } from '../../platform';
import { readVisibleSubmissions } from '../charts/visibleSubmissions';
import { assertUnchanged } from '../extract/extractedYears';
import { toYearFigures } from './elements';
import { toMetadata } from './metadata';
import { toDataValues } from './values';

const EXTRACT = { permission: ['view_extractdata'], reach: 'approved-figures' } as const;
const DHIS2_ID = /^[a-z][a-z\d]{10}$/i;

function assertOrgUnit(id: string): void {
  if (!DHIS2_ID.test(id)) throw new ApiError(422, 'dhis2_org_unit', {}, { field: 'org_unit' });
}

function jsonDownload(fileName: string, content: object): Download {
  const contentType = 'application/json; charset=utf-8';
  return { fileName, contentType, content: JSON.stringify(content, null, 2) };
}

export function dhis2Routes(route: AddRoute, { database, workers }: Services): void {
  const db = database.read;

  route('GET exports/dhis2-metadata/', EXTRACT, ({ query: { org_unit } }) => {
    if (org_unit) assertOrgUnit(org_unit);
    return jsonDownload('amc-dhis2-metadata.json', toMetadata(org_unit));
  });

  route('GET exports/dhis2-values/', EXTRACT, async ({ query, actor, t }) => {
    const { country, year, org_unit } = query;
    assertOrgUnit(org_unit);
    const submission = found((await readVisibleSubmissions(db, actor, { country, year }))[0]);
    const { status, edition_id, index_year } = submission;
    const figures = toYearFigures(await cachedSummary(db, submission), status === 'approved');
    const months = await workers.run('sumMonths', {
      submission,
      filters: { scope: 'antibacterials' },
      focus: {},
    });
    await assertUnchanged(db, submission);

    const dataValues = toDataValues({ submission, figures, months }, org_unit, t);
    const file_name = `amc-dhis2-values-${country}-${year}${figures.isApproved ? '' : '-draft'}.json`;
    const { ddd, did } = figures;
    await change(database, actor, ({ log }) => {
      log({
        kind: 'export',
        action: 'download',
        subject: file_name,
        country,
        after: { year, status, edition_id, index_year, ddd, did, org_unit },
      });
      return Promise.resolve();
    });
    return jsonDownload(file_name, { dataValues });
  });
}
