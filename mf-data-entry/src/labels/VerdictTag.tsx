import type { LabelResult } from '@amc-portal/shared-sdk/contract';
import { Tag } from 'antd';
import type { ReactElement } from 'react';
import { verdictOf } from './readFields';
import { useTexts } from './texts';

const COLORS = { sure: 'success', unsure: 'warning', none: 'error', outOfScope: 'default' };

export function VerdictTag({ reading }: { reading: LabelResult }): ReactElement {
  const t = useTexts();
  const verdict = verdictOf(reading);
  return (
    <Tag variant="outlined" color={COLORS[verdict]}>
      {t(`verdicts.${verdict}`)}
    </Tag>
  );
}
