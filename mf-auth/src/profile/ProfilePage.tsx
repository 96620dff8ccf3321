import { useProfile } from '@amc-portal/shared-sdk';
import { Page } from '@amc-portal/shared-sdk/ui';
import { Col, Row } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { DetailsSection } from './DetailsSection';
import { PasswordSection } from './PasswordSection';
import { TwoStepSection } from './TwoStepSection';

export function ProfilePage(): ReactElement | null {
  const t = useTexts();
  const profile = useProfile();
  if (!profile) return null;

  return (
    <Page title={t('profile.title')} purpose={t('profile.purpose')}>
      <Row gutter={[16, 16]}>
        <Col xs={24} xl={12}>
          <DetailsSection profile={profile} />
        </Col>
        <Col xs={24} xl={12}>
          <PasswordSection email={profile.email} />
        </Col>
        <Col span={24}>
          <TwoStepSection profile={profile} />
        </Col>
      </Row>
    </Page>
  );
}
