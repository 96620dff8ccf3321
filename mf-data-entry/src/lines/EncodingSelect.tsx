import { Field, SEARCH_BY_LABEL } from '@amc-portal/shared-sdk/ui';
import { Select } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

const SCRIPTS = {
  'utf-8': 'unicode',
  'utf-16le': 'unicode',
  'windows-1252': 'western',
  macintosh: 'western',
  'windows-1250': 'central',
  'windows-1256': 'arabic',
  'iso-8859-6': 'arabic',
  'windows-1251': 'cyrillic',
  'koi8-r': 'cyrillic',
  'windows-1253': 'greek',
  'windows-1254': 'turkish',
  'windows-1255': 'hebrew',
  'windows-1257': 'baltic',
  'windows-1258': 'vietnamese',
  'windows-874': 'thai',
  gb18030: 'chinese',
  big5: 'chinese',
  shift_jis: 'japanese',
  'euc-kr': 'korean',
} as const;

interface EncodingSelectProps {
  chosen: string | undefined;
  /** The one in which the file was last read, where that is known. */
  used?: string;
  onChange: (encoding: string | undefined) => void;
}

export function EncodingSelect({ chosen, used, onChange }: EncodingSelectProps): ReactElement {
  const t = useTexts();
  const detected = used && !chosen ? `${t('encoding.detected')} (${used})` : t('encoding.detected');
  const options = Object.entries(SCRIPTS).map(([value, script]) => ({
    value,
    label: `${t(`scripts.${script}`)} (${value})`,
  }));
  return (
    <Field label={t('encoding.label')} width={320}>
      {(id) => (
        <Select
          id={id}
          showSearch={SEARCH_BY_LABEL}
          value={chosen ?? ''}
          options={[{ value: '', label: detected }, ...options]}
          onChange={(value) => onChange(value || undefined)}
        />
      )}
    </Field>
  );
}
