import type { SubmissionRecord } from '@amc-portal/shared-sdk/contract';
import { StatusTag } from '@amc-portal/shared-sdk/ui';
import { Flex, Tag } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

export function StateTags({ submission }: { submission: SubmissionRecord }): ReactElement {
  const t = useTexts();
  return (
    <Flex wrap gap={4}>
      <StatusTag status={submission.status} />
      {submission.is_reopen_requested && <Tag variant="outlined">{t('reopenRequested')}</Tag>}
      {submission.is_outdated && <Tag variant="outlined">{t('outdatedTag')}</Tag>}
    </Flex>
  );
}
