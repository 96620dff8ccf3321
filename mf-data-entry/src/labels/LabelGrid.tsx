import type { Reference, ReferenceTables } from '@amc-portal/amc-core';
import { toast } from '@amc-portal/shared-sdk';
import { Button, Flex, Pagination } from 'antd';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { typedDose } from '../products/typedDose';
import type { UnknownLabel } from './api';
import { LabelLine } from './LabelLine';
import { useTexts } from './texts';
import type { LabelReviewState } from './useLabelReview';

const PAGE_SIZE = 10;

interface LabelGridProps {
  lines: UnknownLabel[];
  review: LabelReviewState;
  tables: ReferenceTables;
  reference: Reference;
}

export function LabelGrid({ lines, ...shared }: LabelGridProps): ReactElement {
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

  function acceptPage(): void {
    const complete = shown.filter((line) => typedDose(review.fieldsOf(line), reference));
    if (complete.length === 0) toast.error(t('grid.noneComplete'));
    else review.settle('accepted', complete, () => setFocus({ index: 0 }));
  }

  return (
    <Flex vertical gap={12}>
      <div ref={grid} aria-busy={review.isSaving}>
        {shown.map((line, index) => (
          <LabelLine
            key={line.label}
            {...shared}
            line={line}
            onDecide={(decision) => review.settle(decision, [line], () => setFocus({ index }))}
          />
        ))}
      </div>
      <Flex wrap align="center" justify="space-between" gap={12}>
        {shown.length > 1 && <Button onClick={acceptPage}>{t('grid.acceptPage')}</Button>}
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
