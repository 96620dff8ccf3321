import { Form, Select } from 'antd';
import type { ReactElement } from 'react';
import { useAssignableRoles } from './api';
import { useTexts } from './texts';

export function RoleField({ isFixed }: { isFixed?: boolean }): ReactElement {
  const t = useTexts();
  const options = useAssignableRoles().map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Form.Item name="role" label={t('role')} rules={[{ required: true }]}>
      <Select disabled={isFixed} options={options} showSearch={{ optionFilterProp: 'label' }} />
    </Form.Item>
  );
}
