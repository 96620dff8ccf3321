import type { SourceKind, Tier } from '@amc-portal/shared-sdk/contract';
import { Checkbox, Form, Select } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

const KINDS: [Tier, SourceKind[]][] = [
  ['supply', ['importer', 'manufacturer', 'donor']],
  ['distribution', ['wholesaler', 'medical_store']],
  ['dispensing', ['pharmacy', 'hospital', 'insurer']],
];

export interface KindValues {
  /** Empty for no kind. */
  kind: SourceKind | '';
  counts_nationally?: boolean;
}

/** A source's kind, as fields of the form around them. */
export function KindFields(): ReactElement {
  const t = useTexts();
  const kind = Form.useWatch<KindValues['kind']>('kind');
  return (
    <>
      <Form.Item name="kind" label={t('kind')} extra={t('kindHint')}>
        <Select
          virtual={false}
          options={[
            { value: '', label: t('noKind') },
            ...KINDS.map(([tier, kinds]) => ({
              label: t(`tiers.${tier}`),
              options: kinds.map((value) => ({ value, label: t(`kinds.${value}`) })),
            })),
          ]}
        />
      </Form.Item>
      {kind === 'hospital' && (
        <Form.Item name="counts_nationally" valuePropName="checked" extra={t('nationallyHint')}>
          <Checkbox>{t('nationally')}</Checkbox>
        </Form.Item>
      )}
    </>
  );
}
