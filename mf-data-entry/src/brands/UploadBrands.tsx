import { describeFailure } from '@amc-portal/shared-sdk';
import type { BrandForm, BrandUpload } from '@amc-portal/shared-sdk/contract';
import {
  ConfirmDialog,
  CountrySelect,
  DataTable,
  Field,
  FilePicker,
  FindingsTable,
  SEARCH_BY_LABEL,
} from '@amc-portal/shared-sdk/ui';
import { Alert, Flex, Input, Select, Skeleton, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { EncodingSelect } from '../lines/EncodingSelect';
import { useBrandChange, useBrandFileCheck } from './api';
import { BrandScope } from './BrandScope';
import { useTexts } from './texts';

type Choices = Partial<Omit<BrandForm, 'dry_run'>>;

const COLUMNS = ['name', 'ingredients'] as const;
const TEXT_FILE = /\.(csv|tsv|txt)$/i;

interface UploadBrandsProps {
  country: string | undefined;
  /** The caller has settled the country, as a file under review has. */
  isCountryFixed?: boolean;
  onStored?: () => void;
  onClose: () => void;
}

export function UploadBrands(props: UploadBrandsProps): ReactElement {
  const { isCountryFixed, onStored, onClose } = props;
  const t = useTexts();
  const [choices, setChoices] = useState<Choices>({ country: props.country });
  // Outlives a refusal, so that a wrong choice of column can be taken back.
  const [layout, setLayout] = useState<Pick<BrandUpload, 'headers' | 'columns'>>();
  const check = useBrandFileCheck();
  const store = useBrandChange('POST glass-data/brand-upload/');
  const found = check.data?.data;

  function choose(change: Choices): void {
    const next = { ...choices, ...change };
    const { country, brand_file } = next;
    setChoices(next);
    if (!country || !brand_file) return;
    const form = { ...next, country, brand_file, dry_run: true };
    check.mutate({ form }, { onSuccess: ({ data }) => setLayout(data) });
  }

  /** Another file or encoding has other headers. */
  function startOver(change: Choices): void {
    setLayout(undefined);
    choose({ ...change, name_column: undefined, ingredients_column: undefined });
  }

  async function confirm(): Promise<void> {
    const { country, brand_file } = choices;
    if (!country || !brand_file) return;
    await store.mutateAsync({ form: { ...choices, country, brand_file } });
    onStored?.();
  }

  function renderColumn(column: (typeof COLUMNS)[number], id: string): ReactElement {
    const key = `${column}_column` as const;
    // A refused file tells no headers, so they are typed.
    if (!layout) {
      return (
        <Input.Search
          id={id}
          enterButton={t('upload.check')}
          placeholder={t('upload.typeHeader')}
          value={choices[key]}
          onChange={({ target }) => setChoices({ ...choices, [key]: target.value || undefined })}
          onSearch={() => choose({})}
        />
      );
    }
    return (
      <Select
        id={id}
        showSearch={SEARCH_BY_LABEL}
        value={choices[key] ?? layout.columns[column]}
        options={[...new Set(layout.headers)].filter(Boolean).map((value) => ({ value }))}
        onChange={(header) => choose({ [key]: header })}
      />
    );
  }

  return (
    <ConfirmDialog
      width={860}
      title={t('upload.title')}
      confirmLabel={t('upload.store')}
      isDestructive={false}
      isDisabled={!found}
      onConfirm={confirm}
      onClose={onClose}
    >
      <Flex vertical gap={16}>
        {!isCountryFixed && (
          <Field label={t('country')} width={320}>
            {(id) => (
              <CountrySelect
                id={id}
                source="iso"
                value={choices.country}
                onChange={(country) => choose({ country })}
              />
            )}
          </Field>
        )}
        <Field label={t('upload.file')}>
          {(id) => (
            <FilePicker
              id={id}
              file={choices.brand_file}
              extensions={['.xlsx', '.xlsm', '.xls', '.ods', '.csv', '.tsv', '.txt']}
              hint={t('upload.hint')}
              onChange={(brand_file) => startOver({ brand_file, encoding: undefined })}
              onRefuse={() => {
                startOver({ brand_file: undefined });
                check.reset();
              }}
            />
          )}
        </Field>
        {(layout ?? check.error) && (
          <Flex wrap gap={12}>
            {COLUMNS.map((column) => (
              <Field key={column} label={t(`upload.columns.${column}`)} width={230}>
                {(id) => renderColumn(column, id)}
              </Field>
            ))}
            {TEXT_FILE.test(choices.brand_file?.name ?? '') && (
              <EncodingSelect
                chosen={choices.encoding}
                onChange={(encoding) => startOver({ encoding })}
              />
            )}
          </Flex>
        )}
        {check.isPending && <Skeleton active title={false} />}
        {check.error && <Alert type="error" showIcon title={describeFailure(check.error)} />}
        <Typography.Text strong role="status">
          {found && t('upload.counts', { ...found })}
        </Typography.Text>
        {found?.antimicrobials === 0 && (
          <Alert type="warning" showIcon title={t('upload.noAntimicrobials')} />
        )}
        {found && <Typography.Text type="secondary">{t('upload.sample')}</Typography.Text>}
        {found && (
          <DataTable<BrandUpload['sample'][number]>
            label={t('upload.sample')}
            rows={found.sample}
            columns={[
              { title: t('name'), dataIndex: 'name', minWidth: 140 },
              { title: t('ingredients'), dataIndex: 'ingredients', minWidth: 140 },
              {
                title: t('scope'),
                minWidth: 220,
                render: (_, { scope, substance }) => <BrandScope {...{ scope, substance }} />,
              },
            ]}
          />
        )}
        <FindingsTable report={check.error ?? found ?? {}} />
      </Flex>
    </ConfirmDialog>
  );
}
