import type { Reference, ReferenceTables } from '@amc-portal/amc-core';
import { toast } from '@amc-portal/shared-sdk';
import { Button, Flex, Pagination } from 'antd';
import { useEffect, useRef, useState, type MouseEvent, type ReactElement } from 'react';
import { typedDose } from '../products/typedDose';
import type { UnknownLabel } from './api';
import { LabelLine } from './LabelLine';
import { useTexts } from './texts';
import { WRAPPING } from './wrapping';
import type { Decision, LabelReviewState } from './useLabelReview';

const PAGE_SIZE = 10;

/** The second click of a double click would decide on the line that has moved up. */
function dropRepeatedClick(event: MouseEvent): void {
  if (event.detail <= 1 || !(event.target as Element).closest('.ant-btn')) return;
  event.preventDefault();
  event.stopPropagation();
}

interface LabelGridProps {
  lines: UnknownLabel[];
  review: LabelReviewState;
  tables: ReferenceTables;
  reference: Reference;
  /** The last line is gone, and the focus with it. */
  onEmptied: () => void;
}

export function LabelGrid({ lines, onEmptied, ...shared }: LabelGridProps): ReactElement {
  const { review, reference } = shared;
  const t = useTexts();
  const [wantedPage, setWantedPage] = useState(1);
  const page = Math.min(wantedPage, Math.ceil(lines.length / PAGE_SIZE));
  const shown = lines.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);

  // A settled line leaves the grid, so the keyboard goes on with the one that takes its place.
  const grid = useRef<HTMLDivElement>(null);
  const [focus, setFocus] = useState<{ index: number }>();
  useEffect(() => {
    const forms = [...(grid.current?.querySelectorAll('form') ?? [])];
    if (focus) (forms[focus.index] ?? forms.at(-1))?.focus();
  }, [focus]);

  function settle(decision: Decision, settled: UnknownLabel[], index: number): void {
    const goOn = (): void => (settled.length < lines.length ? setFocus({ index }) : onEmptied());
    review.settle(decision, settled, goOn);
  }

  function acceptPage(): void {
    const complete = shown.filter((line) => typedDose(review.fieldsOf(line), reference));
    if (complete.length === 0) toast.error(t('grid.noneComplete'));
    else settle('accepted', complete, 0);
  }

  return (
    <Flex vertical gap={12} onClickCapture={dropRepeatedClick}>
      <div ref={grid} aria-busy={review.isSaving}>
        {shown.map((line, index) => (
          <LabelLine
            key={line.label}
            {...shared}
            line={line}
            onDecide={(decision) => settle(decision, [line], index)}
          />
        ))}
      </div>
      <Flex wrap align="center" justify="space-between" gap={12}>
        {shown.length > 1 && (
          <Button style={WRAPPING} onClick={acceptPage}>
            {t('grid.acceptPage')}
          </Button>
        )}
        <Pagination
          hideOnSinglePage
          showLessItems
          showSizeChanger={false}
          style={{ flexWrap: 'wrap', rowGap: 8 }}
          current={page}
          pageSize={PAGE_SIZE}
          total={lines.length}
          onChange={(next) => {
            setWantedPage(next);
            setFocus({ index: 0 });
          }}
        />
      </Flex>
    </Flex>
  );
}
