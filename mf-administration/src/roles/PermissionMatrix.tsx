import {
  PERMISSION_ACTIONS,
  PERMISSION_AREAS,
  SINGLE_PERMISSIONS,
  type RolePermission,
  type PermissionArea,
} from '@amc-portal/shared-sdk/permissions';
import { DataTable, Section } from '@amc-portal/shared-sdk/ui';
import { Checkbox, Flex, type CheckboxProps } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

interface PermissionMatrixProps {
  value?: RolePermission[];
  onChange?: (codes: RolePermission[]) => void;
  isFixed: (code: RolePermission) => boolean;
}

export function PermissionMatrix({
  value = [],
  onChange,
  isFixed,
}: PermissionMatrixProps): ReactElement {
  const t = useTexts();
  const box = (code: RolePermission): CheckboxProps => ({
    checked: value.includes(code),
    disabled: isFixed(code),
    onChange: ({ target }) =>
      onChange?.(target.checked ? [...value, code] : value.filter((one) => one !== code)),
  });

  return (
    <Flex vertical gap={16}>
      <Section title={t('manage.byArea')}>
        <DataTable<{ area: PermissionArea }>
          label={t('manage.byArea')}
          rows={PERMISSION_AREAS.map((area) => ({ area }))}
          columns={[
            {
              key: 'area',
              title: t('manage.area'),
              rowScope: 'row',
              render: (_, { area }) => t(`areas.${area}`),
            },
            ...PERMISSION_ACTIONS.map((action) => ({
              key: action,
              title: t(`actions.${action}`),
              align: 'center' as const,
              render: (_: unknown, { area }: { area: PermissionArea }) => (
                <Checkbox
                  {...box(`${action}_${area}`)}
                  aria-label={t('manage.cell', {
                    area: t(`areas.${area}`),
                    action: t(`actions.${action}`),
                  })}
                />
              ),
            })),
          ]}
        />
      </Section>
      <Section title={t('manage.others')}>
        {SINGLE_PERMISSIONS.map((code) => (
          <Checkbox key={code} {...box(code)}>
            {t(`singles.${code}`)}
          </Checkbox>
        ))}
      </Section>
    </Flex>
  );
}
