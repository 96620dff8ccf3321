import { useFormat, useProfile } from '@amc-portal/shared-sdk';
import type { Role } from '@amc-portal/shared-sdk/contract';
import type { Permission } from '@amc-portal/shared-sdk/permissions';
import { Alert, Form } from 'antd';
import type { ReactElement } from 'react';
import { findConsequences } from './consequences';
import { useTexts } from './texts';

/** Follows the ticks of the form that it stands in. */
export function ConsequenceAlert({
  role,
  roles,
}: {
  role: Role;
  roles: Role[];
}): ReactElement | null {
  const t = useTexts();
  const format = useFormat();
  const ownRole = useProfile()?.role.name;
  const codes = Form.useWatch<Permission[] | undefined>('permissions');
  const sentences = (codes ? findConsequences(role, codes, roles, ownRole) : []).map((one) =>
    t(`consequences.${one.kind}`, {
      role: format.roleName(one.role),
      team: format.roleName(one.team ?? ''),
    }),
  );
  if (sentences.length === 0) return null;
  return (
    <Alert
      type="warning"
      showIcon
      title={t('consequences.title')}
      description={sentences.map((sentence) => (
        <p key={sentence} style={{ marginBlock: 4 }}>
          {sentence}
        </p>
      ))}
    />
  );
}
