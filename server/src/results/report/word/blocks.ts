import type { ReportBlock, ReportCells } from '@amc-portal/shared-sdk/contract';
import { Paragraph, SimpleField, Table, TableCell, TableRow } from 'docx';
import type { IParagraphOptions } from 'docx';
import type { Wording } from '../wording';
import { chartRun } from './chartRun';
import { isRightToLeft, runsOf } from './runs';
import { RULE, TEXT_WIDTH } from './styles';

type BlockOf<Type> = Extract<ReportBlock, { type: Type }>;
type Content = Paragraph | Table;

const TONES = { plain: 'BodyText', strong: 'Lead', quiet: 'Remark', warning: 'Warning' };
const NO_RULE = { style: 'none' as const };
const NUMBER_WIDTH = 1650;
const LETTER_WIDTH = 125;
const SHORT_LABEL = { letters: 28, width: 3038 };
/** A longer table may break, but leaves no fewer than half of these rows on a page. */
const ROWS_KEPT_TOGETHER = 6;

export function paragraph(
  w: Wording,
  text: string,
  options: IParagraphOptions,
  isRtl = w.direction === 'rtl',
): Paragraph {
  return new Paragraph({ ...options, bidirectional: isRtl, children: runsOf(text, isRtl) });
}

function table(w: Wording, widths: number[], rows: Paragraph[][][], hasHeader: boolean): Table {
  const rowOf = (cells: Paragraph[][], isHeader: boolean): TableRow =>
    new TableRow({
      tableHeader: isHeader || undefined,
      cantSplit: true,
      children: cells.map(
        (children, column) =>
          new TableCell({
            children,
            width: { size: widths[column] ?? 0, type: 'dxa' },
            verticalAlign: 'center',
            shading: isHeader ? { fill: 'E6F2F1' } : undefined,
          }),
      ),
    });
  return new Table({
    width: { size: widths.reduce((sum, width) => sum + width), type: 'dxa' },
    columnWidths: widths,
    layout: 'fixed',
    alignment: 'center',
    visuallyRightToLeft: w.direction === 'rtl',
    margins: { top: 30, bottom: 30, left: 90, right: 90 },
    borders: {
      top: RULE,
      bottom: RULE,
      insideHorizontal: RULE,
      left: NO_RULE,
      right: NO_RULE,
      insideVertical: NO_RULE,
    },
    rows: rows.map((cells, index) => rowOf(cells, hasHeader && index === 0)),
  });
}

function dataTable(w: Wording, { columns, rows }: ReportCells, keepsNext: boolean): Table {
  const numbers = columns.filter(({ is_numeric }) => is_numeric).length;
  const words = columns.flatMap(({ title }) => title.split(' '));
  const numberWidth = Math.max(NUMBER_WIDTH, ...words.map(({ length }) => length * LETTER_WIDTH));
  const room = Math.floor((TEXT_WIDTH - numbers * numberWidth) / (columns.length - numbers));
  // Across a whole page, the eye loses the line from a short label to its figure.
  const isShort = rows.every(([label = '']) => label.length <= SHORT_LABEL.letters);
  const textWidth = isShort ? Math.min(room, SHORT_LABEL.width) : room;
  const edge = ROWS_KEPT_TOGETHER / 2;
  const isKept = (index: number): boolean =>
    index === rows.length ? keepsNext : index < edge || index > rows.length - edge;
  const cells = [columns.map(({ title }) => title), ...rows].map((row, index) =>
    row.map((text, column) => [
      paragraph(w, text, {
        style: index === 0 ? 'TableHeading' : 'TableText',
        // Digits line up on the right in every language.
        alignment: columns[column]?.is_numeric && w.direction === 'ltr' ? 'end' : undefined,
        keepNext: isKept(index),
      }),
    ]),
  );
  const widths = columns.map(({ is_numeric }) => (is_numeric ? numberWidth : textWidth));
  return table(w, widths, cells, true);
}

function keyFigures(w: Wording, { figures }: BlockOf<'figures'>): Table {
  const rows = figures.map(({ label, value, notes }) => [
    [paragraph(w, label, { style: 'TableHeading' })],
    [paragraph(w, value, { style: 'KeyFigure' })],
    (notes.length > 0 ? notes : ['']).map((note) => paragraph(w, note, { style: 'TableText' })),
  ]);
  return table(w, [2500, 2500, TEXT_WIDTH - 5000], rows, false);
}

/** Straight after a table, LibreOffice would part the next caption from its chart. */
function afterTable(): Paragraph {
  return new Paragraph({ spacing: { line: 20, lineRule: 'exact' } });
}

/** Writes blocks in their order, since it numbers the captions. */
export function createBlockWriter(w: Wording): (block: ReportBlock) => Content[] {
  const isRtl = w.direction === 'rtl';
  const counts = { figure: 0, table: 0 };

  /** The number is a field, so that Word can renumber and list the captions. */
  function caption(kind: 'figure' | 'table', block: BlockOf<'chart' | 'table'>): Paragraph[] {
    const { title, description } = block;
    const label = w.say(kind);
    const children = [
      ...runsOf(`${label} `, isRtl),
      new SimpleField(`SEQ ${label} \\* ARABIC`, String(++counts[kind])),
      ...runsOf(`. ${title}`, isRtl),
    ];
    return [
      new Paragraph({
        style: 'Caption',
        keepNext: true,
        keepLines: true,
        bidirectional: isRtl,
        children,
      }),
      ...(description ? [paragraph(w, description, { style: 'Remark', keepNext: true })] : []),
    ];
  }

  const remarks = (caveats: string[]): Paragraph[] =>
    caveats.map((text, index) =>
      paragraph(w, text, { style: 'Remark', keepNext: index < caveats.length - 1 }),
    );

  return (block) => {
    switch (block.type) {
      case 'heading':
        return [paragraph(w, block.text, { heading: 'Heading2' })];
      case 'paragraph':
        return [paragraph(w, block.text, { style: TONES[block.tone] })];
      case 'list':
        return block.items.map((item) =>
          paragraph(w, item, { bullet: { level: 0 }, spacing: { after: 60 } }),
        );
      case 'figures':
        return [keyFigures(w, block), afterTable()];
      case 'table':
        return [
          ...caption('table', block),
          dataTable(w, block.table, block.caveats.length > 0),
          ...remarks(block.caveats),
          afterTable(),
        ];
      case 'chart':
        return [
          ...caption('figure', block),
          // In a right-to-left paragraph, LibreOffice writes a chart's numbers backwards.
          new Paragraph({
            bidirectional: false,
            keepLines: true,
            keepNext: block.caveats.length > 0,
            spacing: { after: 60 },
            children: [chartRun(block, isRtl)],
          }),
          ...remarks(block.caveats),
          dataTable(w, block.table, false),
          afterTable(),
        ];
      case 'note':
        return [
          ...block.text
            .split(/[\r\n]+/)
            .map((line) => paragraph(w, line, { style: 'Quote' }, isRightToLeft(line, isRtl))),
          paragraph(w, block.by, { style: 'Remark' }),
        ];
    }
  };
}
