import { MAPPING_FIELDS } from '@amc-portal/amc-core';
import type { TableInspection, TableMapping } from '@amc-portal/shared-sdk/contract';
import { DataTable, Field } from '@amc-portal/shared-sdk/ui';
import { Flex, Select, Tag, Typography } from 'antd';
import type { ReactElement } from 'react';
import type { TablePlace } from './api';
import { useTexts } from './texts';

const SHOWN_LINES = 5;
const HEADER_ROWS = Array.from({ length: 50 }, (_, index) => ({ value: index + 1 }));

type Line = TableInspection['sample'][number];

interface SampleLinesProps {
  inspection: TableInspection;
  mapping: TableMapping;
  onPlace: (place: TablePlace) => void;
}

/** The first lines of the file, with what each column is taken for. */
export function SampleLines({ inspection, mapping, onPlace }: SampleLinesProps): ReactElement {
  const t = useTexts();
  const { sheets, headers, sample } = inspection;

  function roleOf(header: string): string | undefined {
    const field = MAPPING_FIELDS.find((one) => mapping.columns[one] === header);
    if (field) return t(`fields.${field}`);
    return mapping.label_extras?.includes(header) ? t('fields.LABEL') : undefined;
  }

  const columns = headers.map((header, index) => ({
    hidden: header === '',
    title: (
      <Flex vertical align="flex-start" gap={2}>
        <bdi>{header}</bdi>
        {roleOf(header) && <Tag color="processing">{roleOf(header)}</Tag>}
      </Flex>
    ),
    onHeaderCell: () => ({ style: { verticalAlign: 'top' } }),
    render: (_: unknown, { cells }: Line) => (
      <Typography.Text ellipsis style={{ maxWidth: 360 }}>
        <bdi>{cells[index]}</bdi>
      </Typography.Text>
    ),
  }));

  return (
    <>
      <Flex wrap gap={16}>
        {sheets.length > 1 && (
          <Field label={t('sheet')} width={240}>
            {(id) => (
              <Select
                id={id}
                value={mapping.sheet}
                options={sheets.map((value) => ({ value }))}
                onChange={(sheet) => onPlace({ sheet })}
              />
            )}
          </Field>
        )}
        <Field label={t('headerRow')} width={200}>
          {(id) => (
            <Select
              id={id}
              showSearch
              value={mapping.header_row}
              options={HEADER_ROWS}
              onChange={(header_row) => onPlace({ sheet: mapping.sheet, header_row })}
            />
          )}
        </Field>
      </Flex>
      <DataTable<Line>
        label={t('sample')}
        rows={sample.slice(0, SHOWN_LINES)}
        columns={[{ title: t('row'), dataIndex: 'row', width: 64 }, ...columns]}
      />
    </>
  );
}
