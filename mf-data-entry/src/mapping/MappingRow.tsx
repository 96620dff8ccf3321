import type { TableInspection } from '@amc-portal/shared-sdk/contract';
import { Col, Flex, Row, Tag, theme, Typography } from 'antd';
import { useId, type ReactElement, type ReactNode } from 'react';
import { useTexts } from './texts';

export interface RowNote {
  /** Why it was proposed, for as long as the user leaves it so. */
  reason?: TableInspection['reasons'][number];
  isMissing?: boolean;
}

interface MappingRowProps extends RowNote {
  title: string;
  hint?: string;
  children: ReactNode;
}

/** One question of the mapping: its name, its controls, and the reason for the proposal. */
export function MappingRow({
  title,
  hint,
  reason,
  isMissing,
  children,
}: MappingRowProps): ReactElement {
  const t = useTexts();
  const { token } = theme.useToken();
  const titleId = useId();

  return (
    <div
      role="group"
      aria-labelledby={titleId}
      data-missing={isMissing || undefined}
      style={{ paddingBlock: 10, borderTop: `1px solid ${token.colorBorderSecondary}` }}
    >
      <Row gutter={[16, 6]} align="middle">
        <Col xs={24} xl={6}>
          <div id={titleId} style={{ fontWeight: 500 }}>
            {title}
          </div>
          {hint && (
            <Typography.Text type="secondary" style={{ fontSize: 13 }}>
              {hint}
            </Typography.Text>
          )}
        </Col>
        <Col xs={24} xl={11}>
          <Flex wrap gap={8}>
            {children}
          </Flex>
        </Col>
        <Col xs={24} xl={7}>
          {isMissing && (
            <Tag variant="outlined" color="error">
              {t('needed')}
            </Tag>
          )}
          {!isMissing && reason && reason.confidence !== 'none' && (
            <Tag variant="outlined" color={reason.confidence === 'sure' ? 'success' : 'warning'}>
              {t(`confidence.${reason.confidence}`)}
            </Tag>
          )}{' '}
          <Typography.Text type="secondary" style={{ fontSize: 13, overflowWrap: 'anywhere' }}>
            {reason?.message}
          </Typography.Text>
        </Col>
      </Row>
    </div>
  );
}
