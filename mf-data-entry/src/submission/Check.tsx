import { CheckCircleFilled, CloseCircleFilled, WarningFilled } from '@ant-design/icons';
import { Flex, theme, Typography } from 'antd';
import { useId, type ReactElement, type ReactNode } from 'react';
import { useTexts } from './texts';

interface CheckProps {
  title: string;
  isMissing?: boolean;
  hasWarning: boolean;
  children: ReactNode;
}

const MARKS = {
  done: { Icon: CheckCircleFilled, colour: 'colorSuccess' },
  warning: { Icon: WarningFilled, colour: 'colorWarning' },
  missing: { Icon: CloseCircleFilled, colour: 'colorError' },
} as const;

/** One item of the checklist. */
export function Check({ title, isMissing, hasWarning, children }: CheckProps): ReactElement {
  const t = useTexts();
  const titleId = useId();
  const { token } = theme.useToken();
  const markIfPresent = hasWarning ? 'warning' : 'done';
  const mark = isMissing ? 'missing' : markIfPresent;
  const { Icon, colour } = MARKS[mark];
  return (
    <Flex role="group" aria-labelledby={titleId} gap={12} align="flex-start">
      <Icon
        aria-label={t(`checklist.marks.${mark}`)}
        style={{ color: token[colour], fontSize: 18, marginTop: 2 }}
      />
      <Flex vertical gap={4} align="flex-start" style={{ minWidth: 0 }}>
        <Typography.Text strong id={titleId}>
          {title}
        </Typography.Text>
        {children}
      </Flex>
    </Flex>
  );
}
