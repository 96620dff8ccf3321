import { createReference, type ReferenceTables } from '@amc-portal/amc-core';
import { useCan, useFormat } from '@amc-portal/shared-sdk';
import type { TableInspection } from '@amc-portal/shared-sdk/contract';
import { Field, matchesSearch, UnsavedGuard } from '@amc-portal/shared-sdk/ui';
import { Alert, Flex, Input, Radio, Typography } from 'antd';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import type { UnknownLabel } from './api';
import { LabelGrid } from './LabelGrid';
import { ReadingTable } from './ReadingTable';
import { RegisterOffer } from './RegisterOffer';
import { useTexts } from './texts';
import { useLabelReview } from './useLabelReview';
import { useRereading } from './useRereading';
import { VerdictCards } from './VerdictCards';

const VIEWS = ['toReview', 'sure', 'none', 'outOfScope'] as const;
type View = (typeof VIEWS)[number];

interface LabelReviewProps {
  country: string;
  inspection: Pick<TableInspection, 'unknown_labels' | 'label_counts'>;
  countsUnits: boolean;
  tables: ReferenceTables;
  /** The labels that are still unknown, read with the file's other columns as at first. */
  readAgain: () => Promise<UnknownLabel[]>;
  /** Every label has been accepted or skipped. */
  onDone: () => void;
}

export function LabelReview({
  country,
  inspection,
  countsUnits,
  tables,
  readAgain,
  onDone,
}: LabelReviewProps): ReactElement {
  const t = useTexts();
  const can = useCan();
  const format = useFormat();
  const rereading = useRereading(country, inspection.unknown_labels, readAgain);
  const review = useLabelReview(country, rereading.labels, onDone);
  const reference = useMemo(() => createReference(tables), [tables]);
  const progress = useRef<HTMLElement>(null);
  const [search, setSearch] = useState('');
  const [chosen, setChosen] = useState<View>('toReview');
  const filled = VIEWS.filter((one) => review.open[one].length > 0);
  const view = filled.includes(chosen) ? chosen : (filled[0] ?? chosen);
  const lines = review.open[view].filter(({ label }) => matchesSearch(label, search));
  const { known, skipped, unknown } = inspection.label_counts;
  const fileQuantity = known.quantity + skipped.quantity + unknown.quantity;

  // A new reading may empty the grid, and take the focus with it.
  useEffect(() => {
    if (rereading.round > 0 && document.activeElement === document.body) progress.current?.focus();
  }, [rereading.round]);

  if (!can('add_glassdatamanagement')) {
    return (
      <Alert type="warning" showIcon title={t('review.askOthers', { count: unknown.labels })} />
    );
  }

  const focusProgress = (): void => progress.current?.focus();

  function renderLines(): ReactElement {
    if (lines.length === 0) return <Typography.Text>{t('review.noMatch')}</Typography.Text>;
    return view === 'toReview' ? (
      <LabelGrid
        key={search}
        {...{ lines, review, rereading, tables, reference }}
        onEmptied={focusProgress}
      />
    ) : (
      <ReadingTable key={view} verdict={view} {...{ lines, reference }} onDoubt={review.doubt} />
    );
  }

  return (
    <Flex vertical gap={16}>
      <VerdictCards
        review={review}
        fileQuantity={fileQuantity}
        countsUnits={countsUnits}
        onSettled={focusProgress}
      />
      <Typography.Text ref={progress} role="status" tabIndex={-1} style={{ outline: 'none' }}>
        {t('review.progress', {
          known: known.labels + review.settled.accepted,
          skipped: skipped.labels + review.settled.skipped,
          open: unknown.labels - review.settled.accepted - review.settled.skipped,
        })}{' '}
        {fileQuantity > 0 && (
          <strong>
            {t('review.openShare', {
              share: format.missingShare(
                (unknown.quantity - review.settled.quantity) / fileQuantity,
              ),
            })}
          </strong>
        )}
      </Typography.Text>
      {review.open.toReview.some(({ reading }) => reading.atc5 === null) && (
        <RegisterOffer
          country={country}
          isReading={rereading.isReading}
          onStored={rereading.afterRegister}
        />
      )}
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
