import { SECTORS } from '@amc-portal/amc-core';
import { Field, FilterSelect } from '@amc-portal/shared-sdk/ui';
import { Button, Input } from 'antd';
import { CloseOutlined } from '@ant-design/icons';
import type { ReactElement } from 'react';
import type { RowView } from './api';
import { CountryYearFilters } from './CountryYearFilters';
import { useTexts } from './texts';

interface RowFilterControlsProps {
  view: RowView;
  /** The name of the upload that the list is narrowed to, once a row has told it. */
  fileName: string | null | undefined;
}

export function RowFilterControls({ view, fileName }: RowFilterControlsProps): ReactElement {
  const t = useTexts();
  const { sector, atc, left_out, upload } = view.filters;

  function applyAtc({ value }: HTMLInputElement): void {
    const code = value.toUpperCase().replace(/[^A-Z0-9]/g, '');
    if (code !== (atc ?? '')) view.change({ atc: code });
  }

  return (
    <>
      <CountryYearFilters view={view} />
      <FilterSelect
        label={t('sector')}
        placeholder={t('rows.allSectors')}
        width={130}
        value={sector}
        options={SECTORS.map((value) => ({ value, label: t(`sectors.${value}`) }))}
        onChange={(value) => view.change({ sector: value })}
      />
      <Field label={t('rows.atcStart')} width={120}>
        {(id) => (
          <Input
            id={id}
            key={atc}
            defaultValue={atc}
            maxLength={7}
            placeholder={t('rows.atcExample')}
            onBlur={(event) => applyAtc(event.currentTarget)}
            onPressEnter={(event) => applyAtc(event.currentTarget)}
          />
        )}
      </Field>
      <FilterSelect
        label={t('rows.show')}
        placeholder={t('rows.all')}
        width={130}
        value={left_out}
        options={[
          { value: 'true', label: t('rows.leftOut') },
          { value: 'false', label: t('rows.notLeftOut') },
        ]}
        onChange={(value) => view.change({ left_out: value })}
      />
      {upload && (
        <Button
          icon={<CloseOutlined aria-hidden />}
          iconPlacement="end"
          title={t('rows.allUploads')}
          style={{ maxWidth: '100%' }}
          onClick={() => view.change({ upload: undefined })}
        >
          <span style={{ overflow: 'hidden', textOverflow: 'ellipsis' }}>
            {fileName ? t('rows.onlyFile', { name: fileName }) : t('rows.onlyUpload')}
          </span>
        </Button>
      )}
    </>
  );
}
