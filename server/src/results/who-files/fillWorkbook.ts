import { calculateProduct, createReference, readReferenceWorkbook } from '@amc-portal/amc-core';
import type { Reference, Sheet } from '@amc-portal/amc-core';
import type { WhoWorkbookForm } from '@amc-portal/shared-sdk/contract';
import { ApiError, openTemplate } from '../../platform';
import type { Database, UploadedFile } from '../../platform';
import { agree, findGaps, noData, refuseGaps, salesHeld, someNames } from './gaps';
import type { Gap } from './gaps';
import { readWhoYear } from './readYear';
import type { WhoYear } from './readYear';
import { describeYear, fileNameOf, remarkOn } from './whoFile';
import type { WhoFile } from './whoFile';
import { WORKBOOK_SHEETS, workbookEdits } from './workbookSheets';

/** The tables with which WHO's tool will count. Null for a copy that lacks some. */
function referenceOfCopy(sheets: readonly Sheet[]): Reference | null {
  const { atc, ddd, combinations, conversions, units } = readReferenceWorkbook(sheets).tables;
  if (!atc || !ddd || !combinations || !conversions || !units) return null;
  const unused = { aware: [], salts: [], routes: [], ddd_changes: [], atc_changes: [] };
  return createReference({ atc, ddd, combinations, conversions, units, ...unused });
}

function editionGaps({ sales, submission, indexYear }: WhoYear, ofCopy: Reference | null): Gap[] {
  if (!ofCopy) return [];
  const codes = sales.flatMap(({ product, result }) =>
    !product || agree(calculateProduct(product, ofCopy).dddPerUnit, result.dddPerUnit)
      ? []
      : product.atc5,
  );
  if (codes.length === 0) return [];
  const params = { year: submission.year, indexYear, names: someNames(codes) };
  return [{ code: 'who_file_differs', params, severity: 'error', lifted_by: 'accept_differences' }];
}

export async function fillWhoWorkbook(
  database: Database,
  form: Omit<WhoWorkbookForm, 'workbook_file'> & { file: UploadedFile },
): Promise<WhoFile> {
  const { country } = form;
  const copy = await openTemplate(form.file, (names) =>
    WORKBOOK_SHEETS.every((name) => names.includes(name)),
  );
  if (!copy) {
    const sheets = WORKBOOK_SHEETS.join(', ');
    throw new ApiError(422, 'who_not_workbook', { sheets }, { field: 'workbook_file' });
  }

  const years: WhoYear[] = [];
  for (const year of [...new Set(form.years)].sort((a, b) => a - b)) {
    const whoYear = await readWhoYear(database, country, year);
    refuseGaps(whoYear ? findGaps(whoYear, 'workbook') : [noData(year)], form);
    if (whoYear) years.push(whoYear);
  }
  const sales = years.flatMap((one) => salesHeld(one, 'workbook'));
  const edits = workbookEdits(copy.sheets, { country, sales, remark: remarkOn(years) });

  const ofCopy = referenceOfCopy(copy.sheets);
  const held = years.map((one) => {
    const gaps = editionGaps(one, ofCopy);
    refuseGaps(gaps, form);
    return describeYear(one, 'workbook', gaps);
  });
  return {
    fileName: fileNameOf(`who-workbook-${country}`, held, copy.extension),
    contentType: copy.contentType,
    bytes: await copy.fill(edits),
    years: held,
  };
}
