import type { Reference, ReferenceTables } from '@amc-portal/amc-core';
import { toast } from '@amc-portal/shared-sdk';
import { Button, Flex, Pagination } from 'antd';
import {
  useDeferredValue,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type MouseEvent,
  type ReactElement,
} from 'react';
import { typedDose } from '../products/typedDose';
import type { UnknownLabel } from './api';
import { LabelLine, type LineActions } from './LabelLine';
import { useTexts } from './texts';
import { WRAPPING } from './wrapping';
import type { Decision, LabelReviewState } from './useLabelReview';
import type { Rereading } from './useRereading';

const PAGE_SIZE = 10;
/** The rest of a page is below the fold, and is drawn after the first paint. */
const FIRST_DRAWN = 2;

/** The second click of a double click would decide on the line that has moved up. */
function dropRepeatedClick(event: MouseEvent): void {
  if (event.detail <= 1 || !(event.target as Element).closest('.ant-btn')) return;
  event.preventDefault();
  event.stopPropagation();
}

function isSameBrand(one: UnknownLabel, other: UnknownLabel): boolean {
  return (
    one.ingredients === other.ingredients &&
    one.reading.brand?.toLowerCase() === other.reading.brand?.toLowerCase()
  );
}

interface LabelGridProps {
  lines: UnknownLabel[];
  review: LabelReviewState;
  rereading: Rereading;
  tables: ReferenceTables;
  reference: Reference;
  /** The last line is gone, and the focus with it. */
  onEmptied: () => void;
}

export function LabelGrid(props: LabelGridProps): ReactElement {
  const { lines, review, rereading, tables, reference, onEmptied } = props;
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

  // A new reading may take the focused line away. The focus is left alone if it does not.
  const lastFocused = useRef(0);
  useEffect(() => {
    if (rereading.round === 0 || document.activeElement !== document.body) return;
    const forms = [...(grid.current?.querySelectorAll('form') ?? [])];
    (forms[lastFocused.current] ?? forms.at(-1))?.focus();
  }, [rereading.round]);

  function settle(decision: Decision, settled: UnknownLabel[], index: number): void {
    const goOn = (): void =>
      lines.some((line) => !settled.includes(line)) ? setFocus({ index }) : onEmptied();
    review.settle(decision, settled, goOn);
  }

  function acceptPage(): void {
    const complete = shown.filter((line) => typedDose(review.fieldsOf(line), reference));
    if (complete.length === 0) toast.error(t('grid.noneComplete'));
    else settle('accepted', complete, 0);
  }

  const withItsBrand = (line: UnknownLabel): UnknownLabel[] => [
    line,
    ...review.open.none.filter((other) => other !== line && isSameBrand(other, line)),
  ];
  const latestActions: LineActions = {
    edit: review.edit,
    decide: (line, decision) => settle(decision, [line], shown.indexOf(line)),
    skipBrand: (line) => settle('skipped', withItsBrand(line), shown.indexOf(line)),
    pick(line, brand, substance) {
      review.forgetCode(line);
      return rereading.pick(brand, substance);
    },
  };
  const actions = useRef(latestActions);
  useLayoutEffect(() => {
    actions.current = latestActions;
  });
  const drawn = useDeferredValue(PAGE_SIZE, FIRST_DRAWN);

  return (
    <Flex vertical gap={12} onClickCapture={dropRepeatedClick}>
      <div ref={grid} aria-busy={review.isSaving}>
        {shown.slice(0, drawn).map((line, index) => (
          <div key={line.label} onFocus={() => (lastFocused.current = index)}>
            <LabelLine
              {...{ line, actions, tables, reference }}
              fieldsOf={review.fieldsOf}
              fault={review.faults.get(line.label)}
              picked={rereading.picked.get(line.reading.brand ?? '')}
              skipCount={withItsBrand(line).length}
            />
          </div>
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
