import type { BrandRecord } from '@amc-portal/shared-sdk/contract';
import { Tag } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

const COLORS = { antimicrobial: 'success', other: 'default', unknown: 'warning' };

/** What a brand's ingredients were read as. */
export function BrandScope({
  scope,
  substance,
}: Pick<BrandRecord, 'scope' | 'substance'>): ReactElement {
  const t = useTexts();
  return (
    <>
      <Tag variant="outlined" color={COLORS[scope]}>
        {t(`scopes.${scope}`)}
      </Tag>{' '}
      <bdi>{substance}</bdi>
    </>
  );
}
