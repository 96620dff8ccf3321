import type { Reference } from '@amc-portal/amc-core';
import { useFormat } from '@amc-portal/shared-sdk';
import type { LabelResult } from '@amc-portal/shared-sdk/contract';
import { DataTable } from '@amc-portal/shared-sdk/ui';
import { Button, type TableColumnsType } from 'antd';
import type { ReactElement } from 'react';
import { PackageDose } from '../products/ProductFacts';
import { useTexts as useProductTexts } from '../products/texts';
import { typedDose } from '../products/typedDose';
import type { UnknownLabel } from './api';
import { Ingredients } from './Ingredients';
import { readPart } from './readFields';
import { Reasons } from './Reasons';
import { useTexts } from './texts';

const PAGE_SIZE = 20;

interface ReadingTableProps {
  verdict: 'sure' | 'none' | 'outOfScope';
  lines: UnknownLabel[];
  reference: Reference;
  onDoubt: (line: UnknownLabel) => void;
}

/** The labels that one click would settle, to look through first. */
export function ReadingTable({
  verdict,
  lines,
  reference,
  onDoubt,
}: ReadingTableProps): ReactElement {
  const t = useTexts();
  const productText = useProductTexts();
  const format = useFormat();

  function describeContent(reading: LabelResult): string {
    const { strength, strength_unit: unit, concentration_volume: per, volume, packsize } = reading;
    const liquid = per === null ? '' : ` / ${format.number(per)} ml, ${format.number(volume)} ml`;
    return `${format.number(strength)} ${unit ?? ''}${liquid} × ${format.number(packsize)}`;
  }

  const product: TableColumnsType<UnknownLabel> = [
    {
      title: t('table.substance'),
      render: (_, { reading: { atc5, substance, salt, combination } }) =>
        [combination ?? atc5, substance, salt].filter(Boolean).join(' '),
    },
    { title: t('short.route'), render: (_, { reading }) => reading.route },
    {
      title: t('table.content'),
      render: (_, { reading }) => (
        <bdi dir="ltr" style={{ whiteSpace: 'nowrap' }}>
          {describeContent(reading)}
        </bdi>
      ),
    },
    {
      title: productText('dddPerPackage'),
      align: 'end',
      render: (_, { reading }) => {
        const dose = typedDose(readPart(reading), reference);
        return (
          <PackageDose
            ddd_per_package={dose?.dddPerUnit ?? null}
            left_out={dose?.leftOut ?? null}
          />
        );
      },
    },
  ];

  return (
    <DataTable<UnknownLabel>
      label={t(`verdicts.${verdict}`)}
      rows={lines}
      pageSize={PAGE_SIZE}
      columns={[
        {
          title: productText('fields.label'),
          minWidth: 220,
          render: (_, line) => (
            <>
              <div>
                <bdi>{line.label}</bdi>
              </div>
              <Ingredients line={line} />
              {verdict !== 'none' && <Reasons reading={line.reading} />}
            </>
          ),
        },
        { title: t('table.quantity'), dataIndex: 'quantity', align: 'end', render: format.number },
        ...(verdict === 'sure' ? product : []),
        {
          title: t('table.action'),
          fixed: 'end',
          align: 'end',
          render: (_, line) => (
            <Button
              size="small"
              aria-label={`${t('table.review')} ${line.label}`}
              onClick={() => onDoubt(line)}
            >
              {t('table.review')}
            </Button>
          ),
        },
      ]}
    />
  );
}
