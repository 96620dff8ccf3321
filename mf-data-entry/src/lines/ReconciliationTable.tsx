import { useFormat } from '@amc-portal/shared-sdk';
import type { LinePart, Reconciliation } from '@amc-portal/shared-sdk/contract';
import { DataTable } from '@amc-portal/shared-sdk/ui';
import { Button, Flex, Skeleton, Typography, type TableColumnType } from 'antd';
import { Fragment, Suspense, useState, type ReactElement, type ReactNode } from 'react';
import { useTexts } from './texts';

interface ReconciliationProps {
  reconciliation: Reconciliation;
  renderLines: (part: LinePart) => ReactNode;
}

interface Sum {
  /** Absent for the whole file. */
  part?: LinePart;
  lines: number;
  quantity: number;
}

/** Without the noise of adding binary fractions. */
const tidy = (quantity: number): number => Number(quantity.toFixed(4));

function Sums({ reconciliation, renderLines }: ReconciliationProps): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const [opened, setOpened] = useState<LinePart>();
  const { parts, lines, quantity, stated_total: stated } = reconciliation;
  const subtotals = parts.find(({ part }) => part === 'subtotal')?.quantity ?? 0;

  function nameOf({ part, lines: count }: Sum): ReactNode {
    if (!part) return <strong>{t('inFile')}</strong>;
    const name = t(`parts.${part}`);
    return (
      <Flex gap={8} align="baseline">
        <span aria-hidden>{part === parts[0]?.part ? '=' : '+'}</span>
        {count === 0 ? (
          name
        ) : (
          <Button
            type="link"
            size="small"
            aria-expanded={opened === part}
            style={{
              padding: 0,
              height: 'auto',
              minHeight: 24,
              whiteSpace: 'normal',
              textAlign: 'start',
              textDecoration: 'underline',
            }}
            onClick={() => setOpened(opened === part ? undefined : part)}
          >
            {name}
          </Button>
        )}
      </Flex>
    );
  }

  const figure = (key: 'lines' | 'quantity'): TableColumnType<Sum> => ({
    title: t(key),
    align: 'end',
    render: (_value, sum) => (
      <Typography.Text strong={!sum.part} style={{ whiteSpace: 'nowrap' }}>
        {format.number(tidy(sum[key]))}
      </Typography.Text>
    ),
  });

  return (
    <Flex vertical gap={8}>
      <div style={{ maxWidth: 560 }}>
        <DataTable<Sum>
          label={t('reconciliation')}
          rows={[{ lines, quantity }, ...parts]}
          columns={[
            { title: t('fate'), render: (_value, sum) => nameOf(sum) },
            figure('lines'),
            figure('quantity'),
          ]}
        />
      </div>
      {stated !== null && (
        <Typography.Text>
          {t('stated', {
            stated: format.number(tidy(stated)),
            sum: format.number(tidy(quantity - subtotals)),
          })}
        </Typography.Text>
      )}
      <Typography.Text type="secondary">{t('asWritten')}</Typography.Text>
      {opened && (
        <Fragment key={opened}>
          <Typography.Text strong role="status">
            {t('linesOf', { part: t(`parts.${opened}`) })}
          </Typography.Text>
          {renderLines(opened)}
        </Fragment>
      )}
    </Flex>
  );
}

/** The file's lines as the sum of what becomes of them. Each part opens to its lines. */
export function ReconciliationTable(props: ReconciliationProps): ReactElement {
  return (
    <Suspense fallback={<Skeleton active title={false} />}>
      <Sums {...props} />
    </Suspense>
  );
}
