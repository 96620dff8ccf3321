import { listProducts } from '@amc-portal/amc-core';
import type { GlassDetail, WhoReadiness } from '@amc-portal/shared-sdk/contract';
import { digestFindings } from '../../platform';
import type { Database, FindingDigest } from '../../platform';
import { readDownloads } from './downloads';
import { checkForGlass, usualDetail } from './fillGlassFile';
import { findGaps, noData } from './gaps';
import type { Gap } from './gaps';
import { isDraft, readWhoYear } from './readYear';

/** Not yet in any language. */
export interface Readiness extends Omit<WhoReadiness, 'workbook' | 'glass'> {
  workbookGaps: Gap[];
  glassGaps: Gap[];
  detail: GlassDetail;
  findings: FindingDigest;
}

export async function readWhoReadiness(
  database: Database,
  query: { country: string; year: number; detail?: GlassDetail },
): Promise<Readiness> {
  const { country, year } = query;
  const whoYear = await readWhoYear(database, country, year);
  const detail = query.detail ?? (whoYear ? usualDetail(whoYear) : 'product');
  return {
    country,
    year,
    detail,
    status: whoYear?.submission.status ?? null,
    is_draft: !whoYear || isDraft(whoYear),
    index_year: whoYear?.indexYear ?? null,
    ddd: whoYear?.headline.ddd ?? null,
    did: whoYear?.headline.did ?? null,
    months: whoYear?.headline.months ?? [],
    products: listProducts(whoYear?.sales ?? []).length,
    workbookGaps: whoYear ? findGaps(whoYear, 'workbook') : [noData(year)],
    glassGaps: whoYear ? findGaps(whoYear, detail) : [noData(year)],
    findings: digestFindings(whoYear ? checkForGlass(whoYear, detail) : []),
    downloads: await readDownloads(database.read, query, whoYear?.checksum),
  };
}
