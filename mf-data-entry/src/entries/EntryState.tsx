import type { EntryStatus } from '@amc-portal/shared-sdk/contract';
import { StatusTag } from '@amc-portal/shared-sdk/ui';
import { Tag } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

export function EntryState({ status }: { status: EntryStatus }): ReactElement {
  const t = useTexts();
  return status === 'incomplete' ? (
    <Tag>{t('states.incomplete')}</Tag>
  ) : (
    <StatusTag status={status} />
  );
}
