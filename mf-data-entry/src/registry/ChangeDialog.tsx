import { monthText } from '@amc-portal/amc-core';
import { useFormat } from '@amc-portal/shared-sdk';
import type { ProductEdit, RegistryProduct } from '@amc-portal/shared-sdk/contract';
import {
  ConfirmDialog,
  Field,
  QueryStates,
  SEARCH_BY_LABEL,
  useYearOptions,
  YearEffectsPreview,
} from '@amc-portal/shared-sdk/ui';
import { Flex, Radio, Select, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { useEditPreview } from './api';
import { useTexts } from './texts';

const KINDS = ['correction', 'real'] as const;
const MONTHS = Array.from({ length: 12 }, (_, index) => index + 1);

export type Edit = Omit<ProductEdit, 'dry_run'>;

interface ChangeDialogProps {
  product: RegistryProduct;
  edit: Edit;
  onSave: (edit: Edit) => Promise<unknown>;
  onClose: () => void;
}

/** Asks whether an edit holds for the past too, and shows the years that would move. */
export function ChangeDialog({ product, edit, onSave, onClose }: ChangeDialogProps): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const [kind, setKind] = useState<(typeof KINDS)[number]>();
  const [month, setMonth] = useState<string>();
  const [year, setYear] = useState<string>();
  const years = useYearOptions('reported', product.country, new Date().getFullYear());
  const from_month =
    kind === 'real' && month && year ? monthText(Number(year), Number(month)) : undefined;
  const isAnswered = kind === 'correction' || from_month !== undefined;
  const preview = useEditPreview(product.id, { ...edit, from_month }, isAnswered);

  return (
    <ConfirmDialog
      width={860}
      title={t('change.title')}
      confirmLabel={t('save')}
      isDestructive={false}
      isDisabled={!isAnswered || !preview.data}
      onConfirm={() => onSave({ ...edit, from_month })}
      onClose={onClose}
    >
      <Flex vertical gap={16}>
        <Radio.Group vertical aria-label={t('change.title')} value={kind}>
          {KINDS.map((one) => (
            <Radio key={one} value={one} onChange={() => setKind(one)}>
              <div>{t(`change.${one}`)}</div>
              <Typography.Text type="secondary">{t(`change.${one}Text`)}</Typography.Text>
            </Radio>
          ))}
        </Radio.Group>
        {kind === 'real' && (
          <Flex wrap gap={12}>
            <Field label={t('change.fromMonth')} width={170}>
              {(id) => (
                <Select
                  id={id}
                  showSearch={SEARCH_BY_LABEL}
                  value={month}
                  options={MONTHS.map((one) => ({
                    value: String(one),
                    label: format.months([one]),
                  }))}
                  onChange={setMonth}
                />
              )}
            </Field>
            <Field label={t('change.year')} width={110}>
              {(id) => (
                <Select id={id} showSearch value={year} options={years} onChange={setYear} />
              )}
            </Field>
          </Flex>
        )}
        <div aria-live="polite">
          {isAnswered && (
            <QueryStates query={preview}>
              {({ data }) => <YearEffectsPreview effects={data} />}
            </QueryStates>
          )}
        </div>
      </Flex>
    </ConfirmDialog>
  );
}
