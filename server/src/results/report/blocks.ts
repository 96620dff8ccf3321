import type {
  ReportBlock,
  ReportCells,
  ReportChart,
  ReportChartRow,
} from '@amc-portal/shared-sdk/contract';
import { said } from './caveats';
import { withoutDirectionControls } from './wording';
import type { Wording } from './wording';

type Measure = ReportChart['measure'];
type Tone = Extract<ReportBlock, { type: 'paragraph' }>['tone'];

const MEASURES: Measure[] = ['did', 'ddd', 'share'];

/** Those of the dashboard. */
export const COLORS = {
  main: '#0f766e',
  rise: '#7c3aed',
  fall: '#2563eb',
  other: '#64748b',
  lastYear: '#767676',
};
export const CODE_COLORS: Partial<Record<string, string>> = {
  Access: '#2e8540',
  Watch: '#c98200',
  Reserve: '#c62828',
  Unclassified: '#7b8794',
  O: '#2563eb',
  P: '#7c3aed',
  R: '#92400e',
  IP: '#0891b2',
  IS: '#be185d',
};

export interface MarkedRow extends ReportChartRow {
  isProvisional?: boolean;
  /** What it stands for, where that is not a whole year. */
  period?: string;
}

interface ChartPlan extends Pick<ReportChart, 'id' | 'title' | 'kind' | 'measure' | 'category'> {
  description?: string;
  rows: MarkedRow[];
  caveats?: string[];
  /** Why there is nothing to draw, where that is not a lack of data. */
  emptyText?: string | false;
}

export function heading(text: string): ReportBlock {
  return { type: 'heading', text };
}

export function paragraphs(texts: string[], tone: Tone = 'plain'): ReportBlock[] {
  return texts.map((text) => ({ type: 'paragraph', text, tone }));
}

export function bullets(items: string[]): ReportBlock[] {
  return items.length > 0 ? [{ type: 'list', items }] : [];
}

export function columnsOf(texts: string[], numbers: string[] = []): ReportCells['columns'] {
  return [
    ...texts.map((title) => ({ title, is_numeric: false })),
    ...numbers.map((title) => ({ title, is_numeric: true })),
  ];
}

/** A missing bar would read as no consumption, so one missing DID turns all bars to DDD. */
function measureToDraw({ measure, kind, rows }: ChartPlan): Measure {
  const hasDid = ({ did }: MarkedRow): boolean => typeof did === 'number';
  const isDrawable = kind === 'line' ? rows.some(hasDid) : rows.every(hasDid);
  return measure === 'did' && !isDrawable ? 'ddd' : measure;
}

function cellOf(w: Wording, measure: Measure, row: MarkedRow | undefined): string {
  if (row?.isChange) return w.didChange(row.did);
  return w[measure](row?.[measure]);
}

/** A column for each series, or else for each measure. */
function cellsOf(w: Wording, category: string, drawn: Measure, rows: MarkedRow[]): ReportCells {
  const series = [...new Set(rows.flatMap((row) => row.series ?? []))];
  if (series.length === 0) {
    const measures = MEASURES.filter((one) => rows.some((row) => row[one] !== undefined));
    const titles = measures.map((one) => w.say(`measure_${one}`));
    return {
      columns: columnsOf([category], titles),
      rows: rows.map((row) => [w.name(row.label), ...measures.map((one) => cellOf(w, one, row))]),
    };
  }
  const rowAt = (label: string, name: string): MarkedRow | undefined =>
    rows.find((row) => row.label === label && row.series === name);
  const detail = w.say(`measure_${drawn}`);
  const titles = series.map((name) => (drawn === 'share' ? name : `${name} (${detail})`));
  return {
    columns: columnsOf([category], titles),
    rows: [...new Set(rows.map(({ label }) => label))].map((label) => [
      label,
      ...series.map((name) => cellOf(w, drawn, rowAt(label, name))),
    ]),
  };
}

/** The chart with its table and the key to its marks, or a line that says why there is none. */
export function chart(w: Wording, plan: ChartPlan): ReportBlock[] {
  const { id, title, kind, category } = plan;
  const measure = measureToDraw(plan);
  if (!plan.rows.some((row) => typeof row[measure] === 'number')) {
    return [heading(title), ...paragraphs([plan.emptyText || w.say('empty')])];
  }
  const marked = plan.rows.map((row) => ({
    ...row,
    label: `${withoutDirectionControls(row.label)}${row.isProvisional ? '*' : ''}${row.period ? '†' : ''}`,
  }));
  const periods = new Set(
    plan.rows.flatMap(({ label, period }) =>
      period ? w.say('nameWith', { name: w.name(label), detail: period }) : [],
    ),
  );
  return [
    {
      type: 'chart',
      id,
      title,
      description: plan.description ?? null,
      kind,
      measure,
      unit: w.say(`unit_${measure}`),
      category,
      rows: marked,
      table: cellsOf(w, category, measure, marked),
      caveats: said(
        marked.some((row) => row.isProvisional) && w.say('provisionalMark'),
        periods.size > 0 && `† ${w.say('periods', { periods: w.list([...periods]) })}`,
        measure !== plan.measure && w.say('dddInstead'),
        ...(plan.caveats ?? []),
      ),
    },
  ];
}
