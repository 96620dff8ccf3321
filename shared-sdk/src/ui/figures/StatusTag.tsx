import { CheckCircleFilled, EditOutlined, RollbackOutlined, SendOutlined } from '@ant-design/icons';
import { Tag, theme } from 'antd';
import type { ReactElement } from 'react';
import type { SubmissionStatus } from '../../contract/submissions';
import { useTexts } from '../texts';

const LOOKS = {
  draft: { Icon: EditOutlined, color: 'default' },
  submitted: { Icon: SendOutlined, color: 'blue' },
  returned: { Icon: RollbackOutlined, color: 'orange' },
  approved: { Icon: CheckCircleFilled, color: 'green' },
} as const;

export function StatusTag({ status }: { status: SubmissionStatus }): ReactElement {
  const t = useTexts();
  const { token } = theme.useToken();
  const { Icon, color } = LOOKS[status];
  // antd's own text colours are too pale on these tints.
  return (
    <Tag
      variant="outlined"
      color={color}
      icon={<Icon aria-hidden />}
      style={{ color: token.colorText }}
    >
      {t(`status.${status}`)}
    </Tag>
  );
}
