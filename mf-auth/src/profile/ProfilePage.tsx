import { useProfile } from '@amc-portal/shared-sdk';
import { Page } from '@amc-portal/shared-sdk/ui';
import { Col, Row } from 'antd';
import { useState, type ReactElement } from 'react';
import { AuthenticatorSection } from '../authenticator/AuthenticatorSection';
import { RecoveryCodesDialog } from '../authenticator/RecoveryCodesDialog';
import { SessionsSection } from '../sessions/SessionsSection';
import { TokensLink } from '../sessions/TokensLink';
import { useTexts } from '../texts';
import { DetailsSection } from './DetailsSection';
import { PasswordSection } from './PasswordSection';
import { TwoStepSection } from './TwoStepSection';

export function ProfilePage(): ReactElement | null {
  const t = useTexts();
  const profile = useProfile();
  // Kept here, since the page is laid out anew once a required app is set up.
  const [recoveryCodes, setRecoveryCodes] = useState<string[]>();
  if (!profile) return null;

  const authenticator = <AuthenticatorSection onRecoveryCodes={setRecoveryCodes} />;

  return (
    <Page
      title={t('profile.title')}
      purpose={t('profile.purpose')}
      action={!profile.must_set_up_authenticator && <TokensLink />}
    >
      {profile.must_set_up_authenticator ? (
        authenticator
      ) : (
        <Row gutter={[16, 16]}>
          <Col xs={24} xl={12}>
            <DetailsSection profile={profile} />
          </Col>
          <Col xs={24} xl={12}>
            <PasswordSection profile={profile} />
          </Col>
          <Col xs={24} xl={12}>
            {authenticator}
          </Col>
          <Col xs={24} xl={12}>
            <TwoStepSection profile={profile} />
          </Col>
          <Col span={24}>
            <SessionsSection />
          </Col>
        </Row>
      )}
      {recoveryCodes && (
        <RecoveryCodesDialog
          codes={recoveryCodes}
          email={profile.email}
          onClose={() => setRecoveryCodes(undefined)}
        />
      )}
    </Page>
  );
}
