import { LazyPlot, SizedPlot } from '@amc-portal/shared-sdk/charts';
import type { ReportChart, ReportTable } from '@amc-portal/shared-sdk/contract';
import { DataTable } from '@amc-portal/shared-sdk/ui';
import { Grid } from 'antd';
import { memo, type ReactElement } from 'react';

interface CaptionedProps {
  block: ReportChart | ReportTable;
}

const PAPER_WIDTH = 800;

// Printing changes the window's width. A chart that then starts to redraw is printed blank.
const PaperPlot = memo(SizedPlot);

function Caption({ block }: CaptionedProps): ReactElement {
  return (
    <>
      <h3>{block.title}</h3>
      {block.description && <p className="report-quiet report-lead">{block.description}</p>}
    </>
  );
}

function Caveats({ block }: CaptionedProps): ReactElement[] {
  return block.caveats.map((caveat, index) => (
    <p key={index} className="report-quiet report-caveat">
      {caveat}
    </p>
  ));
}

function Cells({ block: { title, table } }: CaptionedProps): ReactElement {
  return (
    <DataTable<{ cells: string[] }>
      label={title}
      rows={table.rows.map((cells) => ({ cells }))}
      columns={table.columns.map((column, index) => ({
        title: column.title,
        align: column.is_numeric ? 'end' : 'start',
        render: (_, { cells }) => cells[index],
      }))}
    />
  );
}

export function TableBlock({ block }: { block: ReportTable }): ReactElement {
  return (
    <>
      <Caption block={block} />
      <Cells block={block} />
      <Caveats block={block} />
    </>
  );
}

/** The caveats go with the picture, and the table may run on to the next page. */
export function ChartBlock({ block }: { block: ReportChart }): ReactElement {
  const { title, kind, rows, measure } = block;
  const plot = { name: title, kind, rows, measure };
  const isNarrow = Grid.useBreakpoint().md === false;
  return (
    <>
      <div className="report-chart">
        <Caption block={block} />
        <div className="report-paper-plot">
          <PaperPlot {...plot} isWide width={PAPER_WIDTH} />
        </div>
        <div className="report-narrow-plot">{isNarrow && <LazyPlot {...plot} />}</div>
        <Caveats block={block} />
      </div>
      <Cells block={block} />
    </>
  );
}
