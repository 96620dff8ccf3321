import { SEARCH_BY_LABEL } from '@amc-portal/shared-sdk/ui';
import { useApiQuery } from '@amc-portal/shared-sdk';
import { Form, Select } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

/** It keeps its value when the country changes, so that no limit is lifted unasked. */
export function HospitalField({
  current,
}: {
  current?: { id: number; name: string } | null;
}): ReactElement {
  const t = useTexts();
  const country = Form.useWatch<string | undefined>('country');
  const listed =
    useApiQuery(
      'GET auth/hospital-list/',
      { query: { country: country ?? '' } },
      { enabled: Boolean(country), isSilent: true },
    ).data?.results ?? [];
  const hospitals = [
    ...(current ? [current] : []),
    ...listed.filter(({ id }) => id !== current?.id),
  ];
  return (
    <Form.Item name="hospital" label={t('hospital')} extra={t('hospitalNote')}>
      <Select
        allowClear
        placeholder={t('wholeCountry')}
        options={hospitals.map(({ id, name }) => ({ value: id, label: name }))}
        showSearch={SEARCH_BY_LABEL}
      />
    </Form.Item>
  );
}
