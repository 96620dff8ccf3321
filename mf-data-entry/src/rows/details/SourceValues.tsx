import { useFormat } from '@amc-portal/shared-sdk';
import type { RowDetail } from '@amc-portal/shared-sdk/contract';
import { Section } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { Facts, type Fact } from './Facts';

export function SourceValues({ row }: { row: RowDetail }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const number = (value: number | null): string | null =>
    value === null ? null : format.number(value);
  const substance = (['atc5', 'route', 'salt', 'combination'] as const).map((field): Fact => [
    t(`source.${field}`),
    row[field],
  ]);
  const product: Fact[] = [
    [t('source.product_id'), row.product_id],
    [t('source.packsize'), number(row.packsize)],
    [t('source.strength'), `${format.number(row.strength)} ${row.strength_unit}`],
    [t('source.concentration_volume'), number(row.concentration_volume)],
    [t('source.volume'), number(row.volume)],
  ];
  const ofKind: Fact[] =
    row.kind === 'product' ? product : [[t('source.atc_version'), row.atc_version]];
  return (
    <Section title={t('source.title')}>
      <Facts facts={[...substance, ...ofKind, ...Object.entries(row.details)]} />
    </Section>
  );
}
