import { useFormat } from '@amc-portal/shared-sdk';
import type { RowDetail } from '@amc-portal/shared-sdk/contract';
import { Section } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { Facts, type Fact } from './Facts';

export function GivenValues({ row }: { row: RowDetail }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const number = (value: number | null): string | null =>
    value === null ? null : format.number(value);
  const substance = (['atc5', 'route', 'salt', 'combination'] as const).map((field): Fact => [
    t(`values.${field}`),
    row[field],
  ]);
  const product: Fact[] = [
    [t('values.product_id'), row.product_id],
    [t('values.packsize'), number(row.packsize)],
    [t('values.strength'), `${format.number(row.strength)} ${row.strength_unit}`],
    [t('values.concentration_volume'), number(row.concentration_volume)],
    [t('values.volume'), number(row.volume)],
  ];
  const ofKind: Fact[] =
    row.kind === 'product' ? product : [[t('values.atc_version'), row.atc_version]];
  return (
    <Section title={t('values.title')}>
      <Facts facts={[...substance, ...ofKind, ...Object.entries(row.details)]} />
    </Section>
  );
}
