import { gunzipSync } from 'node:zlib';
import {
  calculateRows,
  cellText,
  guessHeaderPlace,
  hasError,
  headerPlaces,
  headersAt,
  LEFT_OUT_CODES,
} from '@amc-portal/amc-core';
import type { Mapping, Sheet } from '@amc-portal/amc-core';
import type { FileLines, FileLinesForm, WhichLines } from '@amc-portal/shared-sdk/contract';
import { found, translatorFor } from '../../platform';
import type { Actor, Database, MessageCode, Translator } from '../../platform';
import { checkCountry, loadEditionInForce } from '../../reference';
import { isLocked, readSubmissionsOf } from '../ledger/submissions';
import { readAnyTable } from '../mappings/readAnyTable';
import type { SentFile } from './heldFiles';
import { placeSales } from './placeSales';
import { openUpload, optionsOf } from './readUpload';
import { judgeLines } from './reconcile';
import type { JudgedLines } from './reconcile';

const MOST_CELLS = 100;
const MOST_CHARACTERS = 200;

function reasonText(t: Translator, reason: string | null): string | null {
  if (reason === null) return null;
  if (reason.startsWith('line.')) return t.findingText(reason);
  const isLeftOut = (LEFT_OUT_CODES as readonly string[]).includes(reason);
  return t(`line_${isLeftOut ? 'no_ddd' : reason}` as MessageCode);
}

function pageOf(
  sheets: readonly Sheet[],
  judged: readonly JudgedLines[],
  { part, page, page_size }: WhichLines,
  t: Translator,
): Omit<FileLines, 'headers'> {
  const results: FileLines['results'] = [];
  let count = 0;
  for (const { sheet: name, headerRows, rows, parts, reasons } of judged) {
    const places = new Map(rows.map((row, index) => [row, index]));
    sheets
      .find((one) => one.name === name)
      ?.rows.forEach((cells, index) => {
        const at = places.get(index + 1) ?? -1;
        if (!cells || (part && parts[at] !== part)) return;
        if (Math.ceil(++count / page_size) !== page) return;
        results.push({
          sheet: name,
          row: index + 1,
          cells: Array.from(cells.slice(0, MOST_CELLS), (cell) =>
            cellText(cell).slice(0, MOST_CHARACTERS),
          ),
          is_header: headerRows.includes(index + 1),
          part: parts[at] ?? null,
          reason: reasonText(t, reasons[at] ?? null),
        });
      });
  }
  return { count, results };
}

/** Where nothing is known of a file's lines, its table's sheet is shown as it is. */
function describe(
  sheets: readonly Sheet[],
  judged: readonly JudgedLines[],
  mapping: Mapping | undefined,
  which: WhichLines,
  t: Translator,
): FileLines {
  const [first] = judged;
  const within = first
    ? { ...mapping, sheet: first.sheet, header_row: first.headerRows[0] }
    : mapping;
  const place = guessHeaderPlace(headerPlaces(sheets, within));
  const plain = {
    sheet: (place?.sheet ?? sheets[0])?.name ?? null,
    headerRows: place ? [place.index + 1] : [],
    rows: [],
    parts: [],
    reasons: [],
  };
  return {
    ...pageOf(sheets, first ? judged : [plain], which, t),
    headers: place ? headersAt(place).slice(0, MOST_CELLS) : [],
  };
}

export async function readFileLines(
  { read: db }: Database,
  request: Omit<FileLinesForm, 'aggregated_file'> & {
    actor: Actor;
    file: SentFile;
    language: string;
  },
): Promise<FileLines> {
  await checkCountry(db, request.actor, request.country);
  const sheets = await openUpload(request);
  const reading = await readAnyTable(db, sheets, await optionsOf(db, request), request.mapping);
  const sales = await placeSales(db, request, reading);
  const locked = (await readSubmissionsOf(db, request.country))
    .filter(isLocked)
    .map(({ year }) => year);
  const open = sales.rows.filter(({ year }) => !locked.includes(year));
  const { results } = calculateRows(open, (await loadEditionInForce(db)).reference);
  const judged = judgeLines(
    sales,
    open.map((row, index) => ({ row, result: found(results[index]) })),
    !hasError(sales.findings),
  );
  return describe(
    sheets,
    judged,
    reading.mapped?.used.mapping ?? request.mapping,
    request,
    translatorFor(request.language),
  );
}

/** The lines as they were judged on the day of the upload. */
export async function readUploadLines(
  { read: db }: Database,
  request: WhichLines & { id: number; language: string },
): Promise<FileLines> {
  const upload = await db
    .selectFrom('uploads')
    .innerJoin('files', 'files.id', 'uploads.file_id')
    .leftJoin('upload_lines', 'upload_lines.upload_id', 'uploads.id')
    .select(['name', 'content as bytes', 'options_json', 'lines_gzip'])
    .where('uploads.id', '=', request.id)
    .executeTakeFirstOrThrow();
  const { encoding, mapping } = JSON.parse(upload.options_json) as {
    encoding?: string;
    mapping?: Mapping;
  };
  const judged = upload.lines_gzip
    ? (JSON.parse(gunzipSync(upload.lines_gzip).toString()) as JudgedLines[])
    : [];
  const sheets = await openUpload({
    file: { ...upload, handle: `upload ${request.id}` },
    encoding,
  });
  return describe(sheets, judged, mapping, request, translatorFor(request.language));
}
