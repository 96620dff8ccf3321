import { useFormat } from '@amc-portal/shared-sdk';
import { ConfirmDialog, FigureTile } from '@amc-portal/shared-sdk/ui';
import { Button, Col, Flex, Row } from 'antd';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { UnknownLabel } from './api';
import { VERDICTS, type Verdict } from './readFields';
import { useTexts } from './texts';
import type { LabelReviewState } from './useLabelReview';
import { WRAPPING } from './wrapping';

const NAMED_IN_DIALOG = 8;

function quantityOf(lines: UnknownLabel[]): number {
  return lines.reduce((sum, { quantity }) => sum + quantity, 0);
}

interface VerdictCardsProps {
  review: LabelReviewState;
  /** Of all the file's lines, known ones too. */
  fileQuantity: number;
  onSettled: () => void;
}

/** How many labels there are of each verdict, and what one click can do with them. */
export function VerdictCards({ review, fileQuantity, onSettled }: VerdictCardsProps): ReactElement {
  const { open, settle } = review;
  const t = useTexts();
  const format = useFormat();
  const [isAsking, setIsAsking] = useState(false);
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
    none: (
      <Button style={WRAPPING} onClick={() => setIsAsking(true)}>
        {t('cards.skipUnread', { count: open.none.length })}
      </Button>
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
      {isAsking && (
        <ConfirmDialog
          title={t('cards.skipUnread', { count: open.none.length })}
          confirmLabel={t('line.skip')}
          onConfirm={() => settle('skipped', open.none, onSettled)}
          onClose={() => setIsAsking(false)}
        >
          {t('cards.skipWarning', { share: shareOf('none') })}
          <ul>
            {open.none.slice(0, NAMED_IN_DIALOG).map(({ label }) => (
              <li key={label}>
                <bdi>{label}</bdi>
              </li>
            ))}
          </ul>
        </ConfirmDialog>
      )}
    </Row>
  );
}
