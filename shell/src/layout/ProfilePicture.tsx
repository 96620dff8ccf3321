import type { Profile } from '@amc-portal/shared-sdk/contract';
import { UserOutlined } from '@ant-design/icons';
import Avatar from 'antd/es/avatar';
import type { ReactElement } from 'react';

function initials(name: string): string {
  const letters = name.split(/\s+/).flatMap((word) => [...word].slice(0, 1));
  return [letters[0], letters.slice(1).at(-1)].join('').toUpperCase();
}

/** The user's picture, a default one if they have none, or their initials if it fails to load. */
export function ProfilePicture({ profile }: { profile: Profile }): ReactElement {
  const { profile_pic: picture, name } = profile;
  return (
    <Avatar
      className="shell-avatar"
      src={picture}
      alt=""
      icon={picture ? undefined : <UserOutlined aria-hidden />}
    >
      {initials(name)}
    </Avatar>
  );
}
