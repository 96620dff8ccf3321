import { useFormat } from '@amc-portal/shared-sdk';
import { FigureTile } from '@amc-portal/shared-sdk/ui';
import { Button, Col, Flex, Row } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import type { UnknownLabel } from './api';
import { ConfirmedAction } from './ConfirmedAction';
import { VERDICTS, type Verdict } from './readFields';
import { useTexts } from './texts';
import type { LabelReviewState, SettledLabel } from './useLabelReview';
import { WRAPPING } from './wrapping';

function lacksOnlyPackSize({ reading: { packsize, doubts } }: UnknownLabel): boolean {
  return packsize === null && doubts.length === 1 && doubts[0] === 'packsize';
}

function asSingleUnit(line: UnknownLabel): SettledLabel {
  return { ...line, reading: { ...line.reading, packsize: 1 }, isPackSizeUnknown: true };
}

function quantityOf(lines: UnknownLabel[]): number {
  return lines.reduce((sum, { quantity }) => sum + quantity, 0);
}

interface VerdictCardsProps {
  review: LabelReviewState;
  /** Of all the file's lines, known ones too. */
  fileQuantity: number;
  /** The file counts single units, so no pack size changes its figures. */
  countsUnits: boolean;
  onSettled: () => void;
}

/** How many labels there are of each verdict, and what one click can do with them. */
export function VerdictCards({
  review,
  fileQuantity,
  countsUnits,
  onSettled,
}: VerdictCardsProps): ReactElement {
  const { open, settle } = review;
  const t = useTexts();
  const format = useFormat();
  const singles = countsUnits
    ? open.unsure.filter((line) => lacksOnlyPackSize(line) && !review.isEdited(line))
    : [];
  const shareOf = (verdict: Verdict): string =>
    format.share(quantityOf(open[verdict]) / fileQuantity);

  const actions: Partial<Record<Verdict, ReactNode>> = {
    sure: (
      <Button
        style={WRAPPING}
        type="primary"
        onClick={() => settle('accepted', open.sure, onSettled)}
      >
        {t('cards.acceptSure', { count: open.sure.length })}
      </Button>
    ),
    unsure: singles.length > 0 && (
      <ConfirmedAction
        title={t('cards.acceptSingles', { count: singles.length })}
        warning={t('cards.singlesWarning')}
        confirmLabel={t('line.accept')}
        isDestructive={false}
        lines={singles}
        onConfirm={() => settle('accepted', singles.map(asSingleUnit), onSettled)}
      />
    ),
    none: (
      <ConfirmedAction
        title={t('cards.skipUnread', { count: open.none.length })}
        warning={t('cards.skipWarning', { share: shareOf('none') })}
        confirmLabel={t('line.skip')}
        isDestructive
        lines={open.none}
        onConfirm={() => settle('skipped', open.none, onSettled)}
      />
    ),
    outOfScope: (
      <Button style={WRAPPING} onClick={() => settle('skipped', open.outOfScope, onSettled)}>
        {t('cards.skipOutOfScope', { count: open.outOfScope.length })}
      </Button>
    ),
  };

  return (
    <Row gutter={[12, 12]}>
      {VERDICTS.map((verdict) => (
        <Col key={verdict} xs={24} sm={12} xl={6}>
          <FigureTile
            label={t(`verdicts.${verdict}`)}
            value={format.number(open[verdict].length)}
            note={
              open[verdict].length > 0 && (
                <Flex component="span" vertical gap={8}>
                  {t('cards.share', { share: shareOf(verdict) })}
                  {actions[verdict]}
                </Flex>
              )
            }
          />
        </Col>
      ))}
    </Row>
  );
}
