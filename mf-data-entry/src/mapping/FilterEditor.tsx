import { useFormat } from '@amc-portal/shared-sdk';
import type { TableInspection, TableMapping } from '@amc-portal/shared-sdk/contract';
import { DataTable, Field, SEARCH_BY_LABEL } from '@amc-portal/shared-sdk/ui';
import { Button, Card, Flex, Radio, Select } from 'antd';
import type { ReactElement } from 'react';
import { LINE_ACTIONS, type LineFilter } from './editMapping';
import { MappingRow, type RowNote } from './MappingRow';
import { useTexts } from './texts';

const MOST_FILTERS = 20;
const VALUES_SHOWN = 10;

interface ColumnValue {
  value: string;
  lines: number;
}

interface FilterCardProps {
  filter: LineFilter;
  inFile: ColumnValue[];
  /** Without a filter, it is removed. */
  onChange: (filter?: LineFilter) => void;
}

function FilterCard({ filter, inFile, onChange }: FilterCardProps): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const actions = LINE_ACTIONS.map((value) => ({ value, label: t(`filters.actions.${value}`) }));
  const listed = new Map(Object.entries(filter.values));
  const absent = [...listed.keys()].filter((value) => !inFile.some((one) => one.value === value));
  const title = t('filters.by', { column: filter.column });
  const nameOf = (value: string): string => value || t('filters.blank');

  const renderActions = ({ value }: ColumnValue): ReactElement => (
    <Radio.Group
      aria-label={nameOf(value)}
      value={listed.get(value) ?? filter.others ?? null}
      options={actions}
      onChange={({ target }) =>
        onChange({
          ...filter,
          values: { ...filter.values, [value]: target.value as LineFilter['values'][string] },
        })
      }
    />
  );

  return (
    <Card size="small" style={{ marginBottom: 10 }}>
      <Flex vertical gap={12}>
        <Flex wrap align="center" justify="space-between" gap={8}>
          <strong style={{ overflowWrap: 'anywhere' }}>{title}</strong>
          <Button size="small" onClick={() => onChange()}>
            {t('filters.remove')}
          </Button>
        </Flex>
        <DataTable<ColumnValue>
          label={title}
          pageSize={VALUES_SHOWN}
          rows={[...inFile, ...absent.map((value) => ({ value, lines: 0 }))]}
          columns={[
            { title: t('filters.value'), render: (_, { value }) => <bdi>{nameOf(value)}</bdi> },
            {
              title: t('filters.lines'),
              align: 'end',
              render: (_, { lines }) => format.number(lines),
            },
            { title: t('filters.action'), minWidth: 110, render: (_, one) => renderActions(one) },
          ]}
        />
        <Field label={t('filters.others')} width={320}>
          {(id) => (
            <Select<NonNullable<LineFilter['others']> | ''>
              id={id}
              value={filter.others ?? ''}
              options={[{ value: '', label: t('filters.ask') }, ...actions]}
              onChange={(others) => onChange({ ...filter, others: others || null })}
            />
          )}
        </Field>
      </Flex>
    </Card>
  );
}

interface FilterEditorProps extends RowNote {
  inspection: Pick<TableInspection, 'headers' | 'column_values'>;
  mapping: TableMapping;
  onChange: (mapping: TableMapping) => void;
}

/** Counts, subtracts or drops lines by their value in any column that has few values. */
export function FilterEditor({
  inspection,
  mapping,
  onChange,
  ...note
}: FilterEditorProps): ReactElement {
  const t = useTexts();
  const { headers, column_values: values } = inspection;
  const { filters = [] } = mapping;
  const free = headers.filter(
    (header, index) =>
      header && values[index]?.length && !filters.some(({ column }) => column === header),
  );

  return (
    <>
      <MappingRow title={t('filters.title')} hint={t('filters.hint')} {...note}>
        <Select<string | null>
          aria-label={t('filters.add')}
          placeholder={t('filters.add')}
          style={{ width: '100%' }}
          showSearch={SEARCH_BY_LABEL}
          value={null}
          options={
            filters.length < MOST_FILTERS ? free.map((value) => ({ value, label: value })) : []
          }
          onChange={(column) =>
            column && onChange({ ...mapping, filters: [...filters, { column, values: {} }] })
          }
        />
      </MappingRow>
      {filters.map((filter) => (
        <FilterCard
          key={filter.column}
          filter={filter}
          inFile={values[headers.indexOf(filter.column)] ?? []}
          onChange={(next) =>
            onChange({
              ...mapping,
              filters: filters.flatMap((one) => (one === filter ? (next ?? []) : one)),
            })
          }
        />
      ))}
    </>
  );
}
