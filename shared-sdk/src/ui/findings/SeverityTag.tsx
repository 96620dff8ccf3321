import { CloseCircleFilled, InfoCircleFilled, WarningFilled } from '@ant-design/icons';
import { Tag, theme } from 'antd';
import type { ReactElement } from 'react';
import type { Finding } from '../../contract/findings';
import { useTexts } from '../texts';

const LOOKS = {
  error: { Icon: CloseCircleFilled, color: 'colorError' },
  warning: { Icon: WarningFilled, color: 'colorWarning' },
  note: { Icon: InfoCircleFilled, color: 'colorInfo' },
} as const;

export function SeverityTag({ severity }: { severity: Finding['severity'] }): ReactElement {
  const t = useTexts();
  const { token } = theme.useToken();
  const { Icon, color } = LOOKS[severity];
  return (
    <Tag variant="outlined" style={{ borderColor: token[color] }}>
      <Icon aria-hidden style={{ color: token[color], marginInlineEnd: 6 }} />
      {t(`findings.severity.${severity}`)}
    </Tag>
  );
}
