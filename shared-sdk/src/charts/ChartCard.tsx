import { saveFile, toast } from '../index';
import { EmptyState, QueryStates, Section, type QueryLike } from '../ui';
import { Flex, Typography } from 'antd';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import {
  fullLabel,
  MEASURES,
  measuresOf,
  measureToDraw,
  withPeriod,
  type ChartKind,
  type ChartRow,
  type Measure,
} from './chartRow';
import { ChartTable } from './ChartTable';
import { ChartTools, type ChartView } from './ChartTools';
import { LazyPlot, MIN_PLOT_HEIGHT } from './LazyPlot';
import { useTexts } from './texts';
import { toCsv } from './toCsv';
import { toPng } from './toPng';

export interface ChartCardProps<Data> {
  title: string;
  description?: ReactNode;
  /** Whose figures these are, such as "Nepal, 2023". It goes into the downloads. */
  subject: string;
  kind: ChartKind;
  /** What a row is, such as "Year". */
  category: string;
  measure: Measure;
  query: QueryLike<Data>;
  toRows: (data: Data) => ChartRow[];
  /** The whole chart is provisional, which its downloads say. Where only some rows are, mark those. */
  isProvisional?: boolean;
  /** About this chart alone. They stand under it, and in its downloads. */
  notes?: string[];
  /** What the page says once for all its charts. A download has no page, so it repeats them. */
  caveats?: string[];
  /** Why there is nothing to draw, where that is not a lack of data. */
  emptyText?: string;
  /** A click on a bar or point, or on its line in the table, which the keyboard reaches. */
  onSelect?: (row: ChartRow) => void;
  /** Draws on a canvas in place of the chart library, as a map does. */
  renderPlot?: (rows: ChartRow[], name: string) => ReactNode;
  footer?: (rows: ChartRow[], name: string) => ReactNode;
}

export function ChartCard<Data>(props: ChartCardProps<Data>): ReactElement {
  const { title, description, subject, kind, category, query, toRows, onSelect } = props;
  const t = useTexts();
  const [view, setView] = useState<ChartView>('chart');
  const plot = useRef<HTMLDivElement>(null);

  const given = query.data === undefined || query.error ? [] : toRows(query.data);
  // Nothing but gaps is an empty chart.
  const rows = given.some((row) => MEASURES.some((key) => typeof row[key] === 'number'))
    ? given
    : [];
  const measure = measureToDraw(props.measure, kind, rows);
  const name = t('name', { title, subject });
  // The parts of a stack share their period. Each line has its own.
  const periods = new Set(
    rows
      .filter((row) => row.period)
      .map((row) => withPeriod(kind === 'line' ? fullLabel(row, row.label) : row.label, row)),
  );
  // A map has no labels to mark.
  const periodMark = props.renderPlot ? '' : '† ';
  const caveats = props.caveats ?? [];
  const notes = [
    ...(rows.some((row) => row.isProvisional) ? [t('provisionalMark')] : []),
    ...(periods.size > 0 ? [periodMark + t('periods', { periods: [...periods] })] : []),
    ...(measure === props.measure ? [] : [t('dddInstead')]),
    ...(props.notes ?? []),
  ];

  function saveCsv(): void {
    const measures = measuresOf(rows);
    const hasSeries = rows.some((row) => row.series);
    const hasPeriods = periods.size > 0;
    const csv = toCsv([
      [
        category,
        ...(hasSeries ? [t('series')] : []),
        ...(hasPeriods ? [t('period')] : []),
        ...measures.map((key) => t(`measures.${key}`)),
        t('notes'),
      ],
      ...rows.map((row) => [
        row.label,
        ...(hasSeries ? [row.series] : []),
        ...(hasPeriods ? [row.period] : []),
        ...measures.map((key) => row[key]),
        [
          ...(props.isProvisional || row.isProvisional ? [t('provisional')] : []),
          ...(props.notes ?? []),
          ...caveats,
        ].join(' '),
      ]),
    ]);
    saveFile(
      new Blob([csv], { type: 'text/csv;charset=utf-8' }),
      t('fileName', { title, subject, extension: 'csv' }),
    );
  }

  function savePng(): void {
    const canvas = plot.current?.querySelector('canvas');
    if (!canvas) return toast.error(t('notDrawn'));
    const provisional = props.isProvisional ? [t('provisional')] : [];
    toPng(canvas, name, [...provisional, ...notes, ...caveats]).then(
      (png) => saveFile(png, t('fileName', { title, subject, extension: 'png' })),
      () => toast.error(t('notDrawn')),
    );
  }

  const tools = (
    <ChartTools
      title={title}
      view={view}
      onViewChange={setView}
      onSaveCsv={saveCsv}
      onSavePng={savePng}
    />
  );
  return (
    <Section title={title} description={description} tools={rows.length > 0 && tools}>
      <QueryStates
        query={query}
        height={MIN_PLOT_HEIGHT}
        isEmpty={() => rows.length === 0}
        empty={<EmptyState title={props.emptyText ?? t('empty', { subject })} />}
      >
        {() => (
          <Flex vertical gap={4}>
            {view === 'chart' && (
              <div ref={plot}>
                {props.renderPlot?.(rows, name) ?? (
                  <LazyPlot
                    name={name}
                    kind={kind}
                    rows={rows}
                    measure={measure}
                    onSelect={onSelect}
                  />
                )}
              </div>
            )}
            {view === 'table' && (
              <ChartTable name={name} category={category} rows={rows} onSelect={onSelect} />
            )}
            {notes.map((note) => (
              <Typography.Text key={note} type="secondary" style={{ fontSize: 13 }}>
                {note}
              </Typography.Text>
            ))}
            {props.footer?.(rows, name)}
          </Flex>
        )}
      </QueryStates>
    </Section>
  );
}
