import { MAPPING_FIELDS } from '@amc-portal/amc-core';
import type { TableInspection, TableMapping } from '@amc-portal/shared-sdk/contract';
import { Field, SEARCH_BY_LABEL } from '@amc-portal/shared-sdk/ui';
import { Flex, Select, Tag } from 'antd';
import { useEffect, useState, type ReactElement } from 'react';
import type { Upload } from '../batch-upload/api';
import { EncodingSelect } from '../lines/EncodingSelect';
import { FileLinesGrid } from '../lines/LinesGrid';
import { withMapping, type TablePlace } from './api';
import { EXTRAS, roleOf, withRole, type ColumnRole } from './editMapping';
import { useTexts } from './texts';

const numbers = (length: number): { value: number }[] =>
  Array.from({ length }, (_, index) => ({ value: index + 1 }));
const TYPING_PAUSE_MS = 400;

export interface MappingGridProps {
  upload: Upload;
  inspection: TableInspection;
  mapping: TableMapping;
  onPlace: (place: TablePlace) => void;
  onEncoding: (encoding: string | undefined) => void;
  onChange: (mapping: TableMapping) => void;
}

/** Each change of the mapping has the whole file read again, which a keystroke must not. */
function useAfterPause(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

/** The file as the mapping reads it. A column's field is chosen at its head. */
export function MappingGrid(props: MappingGridProps): ReactElement {
  const { upload, inspection, mapping, onPlace, onChange } = props;
  const t = useTexts();
  const settled = useAfterPause(JSON.stringify(mapping));
  const { sheets, encoding } = inspection;
  const { sheet, header_row } = mapping;
  const roles = [
    { value: '', label: t('unused') },
    ...MAPPING_FIELDS.map((value) => ({ value, label: t(`fields.${value}`) })),
    ...EXTRAS.map((value) => ({ value, label: t(`settings.${value}.title`) })),
  ];

  function renderHead(header: string): ReactElement {
    const role = roleOf(mapping, header);
    return (
      <>
        <Select
          aria-label={t('roleOf', { header })}
          size="small"
          variant={role ? 'outlined' : 'filled'}
          style={{ minWidth: 110, fontWeight: role ? 600 : 400 }}
          popupMatchSelectWidth={240}
          showSearch={SEARCH_BY_LABEL}
          value={role ?? ''}
          options={roles}
          onChange={(next: ColumnRole | '') => onChange(withRole(mapping, header, next))}
        />
        {mapping.filters?.some(({ column }) => column === header) && <Tag>{t('filters.mark')}</Tag>}
      </>
    );
  }

  return (
    <>
      <Flex wrap gap={16}>
        {sheets.length > 1 && (
          <Field label={t('sheet')} width={240}>
            {(id) => (
              <Select
                id={id}
                value={sheet}
                options={sheets.map((value) => ({ value }))}
                onChange={(next) => onPlace({ sheet: next })}
              />
            )}
          </Field>
        )}
        <Field label={t('headerRow')} width={180}>
          {(id) => (
            <Select
              id={id}
              showSearch
              value={header_row}
              options={numbers(50)}
              onChange={(row) => onPlace({ sheet, header_row: row })}
            />
          )}
        </Field>
        <Field label={t('headerRows')} width={180}>
          {(id) => (
            <Select
              id={id}
              value={mapping.header_rows ?? 1}
              options={numbers(3)}
              onChange={(header_rows) => onPlace({ sheet, header_row, header_rows })}
            />
          )}
        </Field>
        {encoding && (
          <EncodingSelect
            chosen={upload.choices.encoding}
            used={encoding}
            onChange={props.onEncoding}
          />
        )}
      </Flex>
      <FileLinesGrid
        key={sheet}
        upload={withMapping(upload, settled)}
        editing={{
          renderHead,
          isMapped: (header) => roleOf(mapping, header) !== undefined,
          onHeaderRow: (row) => onPlace({ sheet, header_row: row }),
        }}
      />
    </>
  );
}
