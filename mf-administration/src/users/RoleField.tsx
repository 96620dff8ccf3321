import { useFormat } from '@amc-portal/shared-sdk';
import { SEARCH_BY_LABEL } from '@amc-portal/shared-sdk/ui';
import { Form, Select } from 'antd';
import type { ReactElement } from 'react';
import { useAssignableRoles } from './api';
import { useTexts } from './texts';

export function RoleField({ isFixed }: { isFixed?: boolean }): ReactElement {
  const t = useTexts();
  const { roleName } = useFormat();
  const options = useAssignableRoles().map(({ id, name }) => ({
    value: id,
    label: roleName(name),
  }));
  return (
    <Form.Item name="role" label={t('role')} rules={[{ required: true }]}>
      <Select
        disabled={isFixed}
        options={options}
        labelRender={({ label, value }) => label ?? roleName(String(value))}
        showSearch={SEARCH_BY_LABEL}
      />
    </Form.Item>
  );
}
