import { useCan } from '@amc-portal/shared-sdk';
import {
  ChartCard,
  withPeriod,
  type ChartCardProps,
  type ChartRow,
} from '@amc-portal/shared-sdk/charts';
import type { NoteSource } from '@amc-portal/shared-sdk/contract';
import { FormDialog } from '@amc-portal/shared-sdk/ui';
import { Alert, Button, Checkbox, Flex, Form, Input } from 'antd';
import { useState, type ReactElement } from 'react';
import { useNoteChange, useNotes } from './api';
import { NoteItem } from './NoteItem';
import { useTexts } from './texts';

export interface NoteAnchor {
  /** Notes with the same key, and the same filters in their link, show under the chart. A key is such as `aware NPL 2023`. */
  chart: string;
  /** The page with every filter spelt out, so that it opens the same for anyone. */
  link: string;
  /** Every country and year whose figures the chart shows. They decide who may read a note. */
  sources: NoteSource[];
  /** For a chart whose labels are years: the one in view, at which a note may choose to end. */
  yearInView?: number;
}

interface NoteFields {
  note: string;
  endsInView?: boolean;
}

function ChartNotes({
  anchor: { yearInView, ...anchor },
  title,
  rows,
  isProvisional = false,
}: {
  anchor: NoteAnchor;
  title: string;
  rows: ChartRow[];
  isProvisional?: boolean;
}): ReactElement {
  const t = useTexts();
  const can = useCan();
  const notes = useNotes({ chart: anchor.chart, link: anchor.link });
  const add = useNoteChange('POST aggregate-data/graph-note-add/');
  const [isAdding, setIsAdding] = useState(false);
  const isLater = (year: string | number): boolean => Number(year) > (yearInView ?? Infinity);
  const hasLaterYears = anchor.sources.some(({ year }) => isLater(year));

  function save({ note, endsInView }: NoteFields): Promise<unknown> {
    const isKept = (year: string | number): boolean => !(endsInView && isLater(year));
    const sources = anchor.sources.filter(({ year }) => isKept(year));
    // A note stores no period, so the label keeps it.
    const figures = rows
      .filter(({ label }) => isKept(label))
      .map((row) => ({
        ...row,
        label: withPeriod(row.label, row),
        period: undefined,
        is_provisional: row.isProvisional ?? isProvisional,
        is_change: row.isChange,
      }));
    return add.mutateAsync({ body: { ...anchor, sources, title, note, figures } });
  }

  return (
    <Flex vertical gap={8}>
      {Boolean(notes.error) && (
        <Alert
          type="warning"
          showIcon
          title={t('notLoaded')}
          action={
            <Button size="small" onClick={() => void notes.refetch()}>
              {t('retry')}
            </Button>
          }
        />
      )}
      {notes.data?.results.map((note) => (
        <NoteItem key={note.id} note={note} />
      ))}
      {can('add_graphnoterecord') && (
        <Button
          size="small"
          style={{ alignSelf: 'flex-start' }}
          aria-label={t('addTo', { name: title })}
          onClick={() => setIsAdding(true)}
        >
          {t('add')}
        </Button>
      )}
      {isAdding && (
        <FormDialog<NoteFields>
          title={t('addTo', { name: title })}
          onSave={save}
          onClose={() => setIsAdding(false)}
        >
          <Form.Item
            name="note"
            label={t('note')}
            extra={t('hint')}
            rules={[{ required: true, whitespace: true }]}
          >
            <Input.TextArea rows={4} maxLength={5000} />
          </Form.Item>
          {hasLaterYears && (
            <Form.Item
              name="endsInView"
              valuePropName="checked"
              extra={t('upToHint', { year: yearInView })}
            >
              <Checkbox>{t('upTo', { year: yearInView })}</Checkbox>
            </Form.Item>
          )}
        </FormDialog>
      )}
    </Flex>
  );
}

/** A chart card that takes notes. Every chart of this module is one. */
export function NotedChart<Data>({
  anchor,
  ...card
}: ChartCardProps<Data> & { anchor: NoteAnchor }): ReactElement {
  return (
    <ChartCard
      {...card}
      footer={(rows, name) => (
        <ChartNotes anchor={anchor} title={name} rows={rows} isProvisional={card.isProvisional} />
      )}
    />
  );
}
