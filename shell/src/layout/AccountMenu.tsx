import { signOut, useFormat, useHasPage, useProfile } from '@amc-portal/shared-sdk';
import { ProfilePicture } from '@amc-portal/shared-sdk/controls';
import { DownOutlined, LogoutOutlined, UserOutlined } from '@ant-design/icons';
import Dropdown from 'antd/es/dropdown';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useTexts } from '../texts';

const PROFILE_PATH = '/profile';

export function AccountMenu(): ReactElement | null {
  const t = useTexts();
  const { roleName } = useFormat();
  const profile = useProfile();
  const hasProfilePage = useHasPage(PROFILE_PATH);
  const navigate = useNavigate();
  const [isOpen, setIsOpen] = useState(false);
  if (!profile) return null;

  const profileItem = {
    key: 'profile',
    icon: <UserOutlined aria-hidden />,
    label: t('account.profile'),
    onClick: (): void => void navigate(PROFILE_PATH),
  };
  const logoutItem = {
    key: 'logout',
    icon: <LogoutOutlined aria-hidden />,
    label: t('account.logout'),
    onClick: (): void => void signOut(),
  };
  const children = hasProfilePage ? [profileItem, logoutItem] : [logoutItem];

  return (
    <Dropdown
      trigger={['click']}
      placement="bottomRight"
      autoFocus
      open={isOpen}
      onOpenChange={setIsOpen}
      menu={{ items: [{ type: 'group', label: roleName(profile.role.name), children }] }}
    >
      <button
        type="button"
        className="shell-account"
        aria-haspopup="menu"
        aria-expanded={isOpen}
        aria-label={t('account.label', { name: profile.name })}
      >
        <ProfilePicture profile={profile} />
        <span className="shell-account-name" dir="auto">
          {profile.name}
        </span>
        <DownOutlined aria-hidden />
      </button>
    </Dropdown>
  );
}
