import { toast } from '@amc-portal/shared-sdk';
import type { Profile } from '@amc-portal/shared-sdk/contract';
import { ProfilePicture } from '@amc-portal/shared-sdk/controls';
import { LIMITS, MIB } from '@amc-portal/shared-sdk/limits';
import { useSingleRun } from '@amc-portal/shared-sdk/ui';
import { Button, Flex, Typography, Upload } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { useProfileChange } from './api';

const megabytes = LIMITS.pictureBytes / MIB;

export function PictureEditor({ profile }: { profile: Profile }): ReactElement {
  const t = useTexts();
  const upload = useProfileChange('POST auth/userprofile-picture/');
  const removal = useProfileChange('DELETE auth/userprofile-picture/');
  const send = useSingleRun((file: File) => upload.save({ form: { profile_pic: file } }));
  const remove = useSingleRun(() => removal.save({}));

  function choose(file: File): string {
    if (file.size <= LIMITS.pictureBytes) send(file);
    else toast.error(t('profile.pictureTooLarge', { name: file.name, megabytes }));
    return Upload.LIST_IGNORE;
  }

  return (
    <Flex gap={16} align="center" role="group" aria-label={t('profile.picture')}>
      <ProfilePicture profile={profile} size={80} />
      <Flex vertical gap={8}>
        <Flex wrap gap={8}>
          <Upload
            accept="image/png,image/jpeg,image/webp"
            showUploadList={false}
            beforeUpload={choose}
          >
            <Button loading={upload.isSaving}>{t('profile.pictureChoose')}</Button>
          </Upload>
          {profile.profile_pic && (
            <Button loading={removal.isSaving} onClick={() => remove()}>
              {t('profile.pictureRemove')}
            </Button>
          )}
        </Flex>
        <Typography.Text type="secondary">
          {t('profile.pictureHint', { megabytes })}
        </Typography.Text>
      </Flex>
    </Flex>
  );
}
