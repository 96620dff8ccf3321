import { saveFile, toast } from '../index';
import { EmptyState, QueryStates, Section, type QueryLike } from '../ui';
import { Flex, Typography } from 'antd';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { measuresOf, measureToDraw, type ChartKind, type ChartRow, type Measure } from './chartRow';
import { ChartTable } from './ChartTable';
import { ChartTools, type ChartView } from './ChartTools';
import { LazyPlot, MIN_PLOT_HEIGHT } from './LazyPlot';
import { useTexts } from './texts';
import { toCsv } from './toCsv';
import { toPng } from './toPng';

interface ChartCardProps<Data> {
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
  /** The whole chart is provisional. Where only some rows are, mark those instead. */
  isProvisional?: boolean;
  /** Caveats. They stand under the chart, and in its downloads. */
  notes?: string[];
}

export function ChartCard<Data>(props: ChartCardProps<Data>): ReactElement {
  const { title, description, subject, kind, category, query, toRows } = props;
  const t = useTexts();
  const [view, setView] = useState<ChartView>('chart');
  const plot = useRef<HTMLDivElement>(null);

  const rows = query.data === undefined || query.error ? [] : toRows(query.data);
  const measure = measureToDraw(props.measure, kind, rows);
  const name = t('name', { title, subject });
  const notes = [
    ...(props.isProvisional ? [t('provisional')] : []),
    ...(rows.some((row) => row.isProvisional) ? [t('provisionalMark')] : []),
    ...(measure === props.measure ? [] : [t('dddInstead')]),
    ...(props.notes ?? []),
  ];

  function saveCsv(): void {
    const measures = measuresOf(rows);
    const csv = toCsv([
      [category, ...measures.map((key) => t(`measures.${key}`)), t('notes')],
      ...rows.map((row) => [
        row.label,
        ...measures.map((key) => row[key]),
        [
          ...(props.isProvisional || row.isProvisional ? [t('provisional')] : []),
          ...(props.notes ?? []),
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
    toPng(canvas, name, notes).then(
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
        empty={<EmptyState title={t('empty', { subject })} />}
      >
        {() => (
          <Flex vertical gap={4}>
            {view === 'chart' ? (
              <LazyPlot ref={plot} name={name} kind={kind} rows={rows} measure={measure} />
            ) : (
              <ChartTable name={name} category={category} rows={rows} />
            )}
            {notes.map((note) => (
              <Typography.Text key={note} type="secondary" style={{ fontSize: 13 }}>
                {note}
              </Typography.Text>
            ))}
          </Flex>
        )}
      </QueryStates>
    </Section>
  );
}
