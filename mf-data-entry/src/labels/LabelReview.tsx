import { createReference, type ReferenceTables } from '@amc-portal/amc-core';
import { useCan, useFormat } from '@amc-portal/shared-sdk';
import type { TableInspection } from '@amc-portal/shared-sdk/contract';
import { Field, matchesSearch, UnsavedGuard } from '@amc-portal/shared-sdk/ui';
import { Alert, Flex, Input, Radio, Typography } from 'antd';
import { useMemo, useRef, useState, type ReactElement } from 'react';
import { LabelGrid } from './LabelGrid';
import { ReadingTable } from './ReadingTable';
import { useTexts } from './texts';
import { useLabelReview } from './useLabelReview';
import { VerdictCards } from './VerdictCards';

const VIEWS = ['toReview', 'sure', 'none', 'outOfScope'] as const;
type View = (typeof VIEWS)[number];

interface LabelReviewProps {
  country: string;
  inspection: Pick<TableInspection, 'unknown_labels' | 'label_counts'>;
  countsUnits: boolean;
  tables: ReferenceTables;
  /** Every label has been accepted or skipped. */
  onDone: () => void;
}

export function LabelReview({
  country,
  inspection,
  countsUnits,
  tables,
  onDone,
}: LabelReviewProps): ReactElement {
  const t = useTexts();
  const can = useCan();
  const format = useFormat();
  const review = useLabelReview(country, inspection.unknown_labels, onDone);
  const reference = useMemo(() => createReference(tables), [tables]);
  const progress = useRef<HTMLElement>(null);
  const [search, setSearch] = useState('');
  const [chosen, setChosen] = useState<View>('toReview');
  const filled = VIEWS.filter((one) => review.open[one].length > 0);
  const view = filled.includes(chosen) ? chosen : (filled[0] ?? chosen);
  const lines = review.open[view].filter(({ label }) => matchesSearch(label, search));
  const { known, skipped, unknown } = inspection.label_counts;

  if (!can('add_glassdatamanagement')) {
    return (
      <Alert type="warning" showIcon title={t('review.askOthers', { count: unknown.labels })} />
    );
  }

  const focusProgress = (): void => progress.current?.focus();

  function renderLines(): ReactElement {
    if (lines.length === 0) return <Typography.Text>{t('review.noMatch')}</Typography.Text>;
    return view === 'toReview' ? (
      <LabelGrid key={search} {...{ lines, review, tables, reference }} onEmptied={focusProgress} />
    ) : (
      <ReadingTable key={view} verdict={view} {...{ lines, reference }} onDoubt={review.doubt} />
    );
  }

  return (
    <Flex vertical gap={16}>
      <VerdictCards
        review={review}
        fileQuantity={known.quantity + skipped.quantity + unknown.quantity}
        countsUnits={countsUnits}
        onSettled={focusProgress}
      />
      <Typography.Text ref={progress} role="status" tabIndex={-1} style={{ outline: 'none' }}>
        {t('review.progress', {
          known: known.labels + review.settled.accepted,
          skipped: skipped.labels + review.settled.skipped,
          open: unknown.labels - review.settled.accepted - review.settled.skipped,
        })}
      </Typography.Text>
      <Flex wrap align="flex-end" justify="space-between" gap={12}>
        <Radio.Group
          aria-label={t('review.show')}
          style={{ display: 'flex', flexWrap: 'wrap', rowGap: 8 }}
          optionType="button"
          value={view}
          options={filled.map((value) => ({
            value,
            label: `${t(`verdicts.${value}`)} (${format.number(review.open[value].length)})`,
          }))}
          onChange={({ target }) => setChosen(target.value as View)}
        />
        <Field label={t('review.search')} width={260}>
          {(id) => (
            <Input
              id={id}
              type="search"
              value={search}
              onChange={({ target }) => setSearch(target.value)}
            />
          )}
        </Field>
      </Flex>
      {renderLines()}
      {review.hasUnsavedEdits && <UnsavedGuard />}
    </Flex>
  );
}
