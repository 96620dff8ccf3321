import { CHANGE_PARTS } from '@amc-portal/amc-core';
import { useFormat } from '@amc-portal/shared-sdk';
import type { ExplainedChange } from '@amc-portal/shared-sdk/contract';
import { DataTable, Section } from '@amc-portal/shared-sdk/ui';
import { Typography } from 'antd';
import type { ReactElement } from 'react';
import { usePeriod } from '../figure-coverage/usePeriod';
import type { Explained } from './api';
import { isNoticeable } from './changes';
import { useTexts } from './texts';

const PAGE_SIZE = 10;

type Substance = ExplainedChange['substances'][number];
type Product = NonNullable<ExplainedChange['products']>['results'][number];
type Coverage = ExplainedChange['coverage'][number];

interface FigureColumn<Row> {
  title: string;
  align: 'end';
  render: (_: unknown, row: Row) => string;
}

function figure<Row>(title: string, textOf: (row: Row) => string): FigureColumn<Row> {
  return { title, align: 'end', render: (_, row) => textOf(row) };
}

function Substances({ from, to, change }: Explained): ReactElement {
  const t = useTexts();
  const { did, didChange } = useFormat();
  const { yearOf } = usePeriod();
  const parts = CHANGE_PARTS.filter((part) =>
    change.substances.some((one) => isNoticeable(one.parts[part])),
  );
  return (
    <Section title={t('substances.title')} description={t('substances.description')}>
      <DataTable<Substance>
        label={t('substances.title')}
        rows={change.substances}
        pageSize={PAGE_SIZE}
        columns={[
          { title: t('substance'), render: (_, { atc5, name }) => `${atc5} ${name}` },
          figure<Substance>(yearOf(from), (one) => did(one.did_from)),
          figure<Substance>(yearOf(to), (one) => did(one.did_to)),
          figure<Substance>(t('substances.change'), (one) => didChange(one.did_to - one.did_from)),
          ...parts.map((part) =>
            figure<Substance>(t(`parts.${part}`), (one) => didChange(one.parts[part])),
          ),
        ]}
      />
    </Section>
  );
}

function Products({ from, to, change: { products } }: Explained): ReactElement | null {
  const t = useTexts();
  const { ddd, didChange } = useFormat();
  if (!products || products.count === 0) return null;

  const { results, count, others_did } = products;
  const idsOf = (one: Product): string =>
    [...new Set([one.product_id_from ?? [], one.product_id_to ?? []].flat())].join(' / ');
  return (
    <Section title={t('products.title')} description={t('products.description')}>
      <DataTable<Product>
        label={t('products.title')}
        rows={results}
        pageSize={PAGE_SIZE}
        columns={[
          { title: t('products.product'), render: (_, { label }) => <bdi>{label}</bdi> },
          figure<Product>(t('effect'), (one) => didChange(one.did)),
          { title: t('chart.category'), render: (_, { part }) => t(`parts.${part}`) },
          figure<Product>(t('products.ddd', { year: from.year }), (one) => ddd(one.ddd_from)),
          figure<Product>(t('products.ddd', { year: to.year }), (one) => ddd(one.ddd_to)),
          { title: t('products.id'), render: (_, one) => <bdi>{idsOf(one)}</bdi> },
        ]}
      />
      {count > results.length && (
        <Typography.Text type="secondary">
          {t('products.others', { shown: results.length, all: count, did: didChange(others_did) })}
        </Typography.Text>
      )}
    </Section>
  );
}

function CoverageChanges({ change: { coverage } }: Explained): ReactElement | null {
  const t = useTexts();
  const { didChange, months } = useFormat();
  if (coverage.length === 0) return null;

  function nameOf(one: Coverage): string {
    const { cause, sector, level, province, source } = one;
    const stratum = {
      sector: sector && t(`sectors.${sector}`),
      level: level && t(`levels.${level}`),
    };
    const what = t(`coverage.causes.${cause}`, {
      ...stratum,
      province,
      classes: one.atc_classes,
      months: months(one.months),
    });
    if (cause !== 'source' && cause !== 'months' && cause !== 'reach') return what;
    // Only the country's own staff are told which source it is.
    const where = [
      source === '' ? t('coverage.unnamed') : source,
      sector && level ? t('coverage.stratum', stratum) : (stratum.sector ?? stratum.level),
      province,
    ].filter(Boolean);
    return where.length > 0 ? t('coverage.where', { what, where: where.join(' · ') }) : what;
  }

  return (
    <Section title={t('coverage.title')} description={t('coverage.description')}>
      <DataTable<Coverage>
        label={t('coverage.title')}
        rows={coverage}
        pageSize={PAGE_SIZE}
        columns={[
          { title: t('coverage.what'), render: (_, one) => nameOf(one) },
          {
            title: t('coverage.year'),
            render: (_, one) => (one.cause === 'reach' ? '–' : one.year),
          },
          figure<Coverage>(t('effect'), (one) => didChange(one.did)),
        ]}
      />
    </Section>
  );
}

export function Breakdown({ explained }: { explained: Explained }): ReactElement {
  return (
    <>
      <CoverageChanges {...explained} />
      <Substances {...explained} />
      <Products {...explained} />
    </>
  );
}
