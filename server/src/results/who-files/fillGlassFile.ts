import { checkProductsForGlass, checkSubstancesForGlass } from '@amc-portal/amc-core';
import type { Finding } from '@amc-portal/amc-core';
import { glassDetail } from '@amc-portal/shared-sdk/contract';
import type { GlassDetail, GlassFileForm } from '@amc-portal/shared-sdk/contract';
import { ApiError, digestFindings, openTemplate, writeSheets } from '../../platform';
import type { Database, Template, UploadedFile } from '../../platform';
import { ISO_COUNTRIES } from '../../reference';
import { findGaps, refuseGaps, salesHeld } from './gaps';
import { GLASS_SHEETS, glassBlocks } from './glassBlocks';
import { blankEdit, plainSheet } from './glassSheets';
import { readWhoYear } from './readYear';
import type { WhoYear } from './readYear';
import { describeYear, fileNameOf, remarkOn } from './whoFile';
import type { WhoFile } from './whoFile';

/** The finest level that holds all of the year's DDD. */
export function usualDetail({ sales }: WhoYear): GlassDetail {
  return sales.every(({ product }) => product) ? 'product' : 'substance';
}

export function checkForGlass(whoYear: WhoYear, detail: GlassDetail): Finding[] {
  const sales = salesHeld(whoYear, detail);
  if (detail === 'substance') return checkSubstancesForGlass(sales, whoYear.reference);
  const countries = new Set(ISO_COUNTRIES.map(({ iso3 }) => iso3));
  return checkProductsForGlass(sales, whoYear.reference, (iso3) => countries.has(iso3));
}

async function openBlank(
  file: UploadedFile,
  wanted: GlassDetail | undefined,
): Promise<Template & { detail: GlassDetail }> {
  const details = wanted ? [wanted] : glassDetail.options;
  const detailOf = (names: string[]): GlassDetail | undefined =>
    details.find((one) => GLASS_SHEETS[one].every((name) => names.includes(name)));
  const blank = await openTemplate(file, (names) => detailOf(names) !== undefined);
  const detail = blank && detailOf(blank.sheetNames);
  if (blank && detail) return { ...blank, detail };
  const sheets = details.map((one) => GLASS_SHEETS[one].join(' + ')).join(' / ');
  throw new ApiError(422, 'who_not_blank', { sheets }, { field: 'workbook_file' });
}

export async function fillGlassFile(
  database: Database,
  form: Omit<GlassFileForm, 'workbook_file'> & { file: UploadedFile | undefined },
): Promise<WhoFile> {
  const { country, year } = form;
  const blank = form.file && (await openBlank(form.file, form.detail));
  const whoYear = await readWhoYear(database, country, year);
  if (!whoYear) throw new ApiError(422, 'who_no_data', { year });
  const detail = blank?.detail ?? form.detail ?? usualDetail(whoYear);

  const findings = checkForGlass(whoYear, detail);
  if (findings.length > 0) {
    const params = { total: findings.length };
    throw new ApiError(422, 'who_glass_refuses', params, { findings: digestFindings(findings) });
  }
  refuseGaps(findGaps(whoYear, detail), form);

  const { indexYear } = whoYear;
  const sales = salesHeld(whoYear, detail);
  const blocks = glassBlocks(detail, { country, year, indexYear, sales });
  const { bytes, contentType, extension } = blank
    ? { ...blank, bytes: await blank.fill(blocks.map((block) => blankEdit(blank, block))) }
    : writeSheets(blocks.map((block) => plainSheet(block, remarkOn([whoYear]))));
  const years = [describeYear(whoYear, detail)];
  const fileName = fileNameOf(`glass-${detail}s-${country}`, years, extension);
  return { fileName, contentType, bytes, years };
}
