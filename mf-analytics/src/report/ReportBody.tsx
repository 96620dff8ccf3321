import type { Report, ReportBlock } from '@amc-portal/shared-sdk/contract';
import { FigureTile } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { ChartBlock, TableBlock } from './CaptionedBlocks';

function Block({ block }: { block: ReportBlock }): ReactElement {
  switch (block.type) {
    case 'heading':
      return <h3>{block.text}</h3>;
    case 'paragraph':
      return <p className={`report-${block.tone}`}>{block.text}</p>;
    case 'list':
      return (
        <ul>
          {block.items.map((item, index) => (
            <li key={index}>{item}</li>
          ))}
        </ul>
      );
    case 'figures':
      return (
        <div className="report-figures">
          {block.figures.map(({ label, value, notes }) => (
            <FigureTile
              key={label}
              label={label}
              value={value}
              note={notes.map((note, index) => (
                <div key={index}>{note}</div>
              ))}
            />
          ))}
        </div>
      );
    case 'table':
      return <TableBlock block={block} />;
    case 'chart':
      return <ChartBlock block={block} />;
    case 'note':
      return (
        <blockquote>
          <p dir="auto">{block.text}</p>
          <p className="report-quiet">{block.by}</p>
        </blockquote>
      );
  }
}

/** Plain blocks in one column, which a browser can split between pages. */
export function ReportBody({ report }: { report: Report }): ReactElement {
  return (
    <div className="report-body">
      {report.warnings.map((warning) => (
        <p key={warning} className="report-warning">
          {warning}
        </p>
      ))}
      {report.sections.map(({ id, title, blocks }) => (
        <section key={id} aria-labelledby={`report-${id}`}>
          <h2 id={`report-${id}`}>{title}</h2>
          {blocks.map((block, index) => (
            <Block key={index} block={block} />
          ))}
        </section>
      ))}
    </div>
  );
}
