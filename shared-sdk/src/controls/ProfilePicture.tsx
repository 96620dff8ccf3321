import { UserOutlined } from '@ant-design/icons';
import Avatar from 'antd/es/avatar';
import type { ReactElement } from 'react';
import type { Profile } from '../contract';

function initials(name: string): string {
  const letters = name.split(/\s+/).flatMap((word) => [...word].slice(0, 1));
  return [letters[0], letters.slice(1).at(-1)].join('').toUpperCase();
}

interface ProfilePictureProps {
  profile: Profile;
  size?: number;
}

/** The user's picture, a default one if they have none, or their initials if it fails to load. */
export function ProfilePicture({ profile, size = 32 }: ProfilePictureProps): ReactElement {
  const { profile_pic: picture, name } = profile;
  return (
    <Avatar
      src={picture}
      alt=""
      size={size}
      icon={picture ? undefined : <UserOutlined aria-hidden />}
      style={{
        flex: 'none',
        background: 'var(--ant-color-primary-bg)',
        color: 'var(--ant-color-primary)',
        fontSize: size * 0.45,
      }}
    >
      {initials(name)}
    </Avatar>
  );
}
