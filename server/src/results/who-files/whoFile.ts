import { figuresOfFile } from '@amc-portal/amc-core';
import type { WhoFigures } from '@amc-portal/shared-sdk/contract';
import { findGaps, salesHeld } from './gaps';
import type { Gap, Layout } from './gaps';
import { isDraft } from './readYear';
import type { WhoYear } from './readYear';

/** What a file held of one year, as the log keeps it. */
export interface HeldYear extends WhoFigures {
  file: 'workbook' | 'glass';
  /** The codes of the differences that the user accepted. */
  accepted: string[];
  checksum: string;
}

export interface WhoFile {
  fileName: string;
  contentType: string;
  bytes: Uint8Array;
  years: HeldYear[];
}

export function describeYear(whoYear: WhoYear, layout: Layout, more: Gap[] = []): HeldYear {
  const { year, status, edition_id } = whoYear.submission;
  const sales = salesHeld(whoYear, layout);
  const gaps = [...findGaps(whoYear, layout), ...more];
  return {
    year,
    file: layout === 'workbook' ? 'workbook' : 'glass',
    status,
    edition_id,
    index_year: whoYear.indexYear,
    ...figuresOfFile(sales),
    is_estimated: sales.some((sale) => sale.isEstimated),
    accepted: gaps.flatMap(({ code, lifted_by }) =>
      lifted_by === 'accept_differences' ? code : [],
    ),
    checksum: whoYear.checksum,
  };
}

/** In English, like the rest of WHO's files. Empty for whole, approved years. */
export function remarkOn(years: readonly WhoYear[]): string {
  const say = (text: string, some: readonly WhoYear[]): string[] =>
    some.length > 0 ? [`${text} ${some.map(({ submission }) => submission.year).join(', ')}`] : [];
  const estimated = years.filter(({ sales }) => sales.some((sale) => sale.isEstimated));
  return [
    ...say('DRAFT, not approved:', years.filter(isDraft)),
    ...say('Estimated from a part year:', estimated),
  ].join('. ');
}

/** Such as `who-workbook-NPL-2021-2023-DRAFT.xlsx`. */
export function fileNameOf(start: string, years: readonly HeldYear[], extension: string): string {
  const span = new Set([years[0]?.year, years.at(-1)?.year]);
  const estimated = years.some((one) => one.is_estimated) ? ['estimated'] : [];
  const draft = years.some(({ status }) => status !== 'approved') ? ['DRAFT'] : [];
  return `${[start, ...span, ...estimated, ...draft].join('-')}.${extension}`;
}
