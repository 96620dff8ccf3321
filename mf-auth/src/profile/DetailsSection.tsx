import { loadProfile, useFormat, useSessionStore } from '@amc-portal/shared-sdk';
import type { Profile } from '@amc-portal/shared-sdk/contract';
import { RecordForm, Section, useCountryName, useRecordForm } from '@amc-portal/shared-sdk/ui';
import { Button, Descriptions } from 'antd';
import { useState, type ReactElement } from 'react';
import { NameField } from '../forms/fields';
import { useTexts } from '../texts';
import { useProfileChange } from './api';
import { PictureEditor } from './PictureEditor';

export function DetailsSection({ profile }: { profile: Profile }): ReactElement {
  const t = useTexts();
  const { roleName } = useFormat();
  const { save } = useProfileChange('PUT auth/userprofile-update/');
  // The profile also reloads by itself, and the field does not follow that.
  const [before, setBefore] = useState({ name: profile.name });
  const followStored = (): void =>
    setBefore({ name: (useSessionStore.getState().profile ?? profile).name });
  const form = useRecordForm<{ name: string }>(
    ({ name }) => save({ body: { name, before } }).then(followStored),
    undefined,
    () => loadProfile().then(followStored),
  );
  const country = useCountryName(profile.country ?? undefined);

  return (
    <Section title={t('profile.details')} description={t('profile.detailsHint')}>
      <PictureEditor profile={profile} />
      <Descriptions
        column={1}
        size="small"
        styles={{ label: { minWidth: 72 } }}
        items={[
          { label: t('fields.email'), children: profile.email },
          { label: t('profile.role'), children: roleName(profile.role.name) },
          { label: t('profile.country'), children: country || t('profile.noCountry') },
        ]}
      />
      <RecordForm state={form} initialValues={before}>
        <NameField />
        <Button type="primary" htmlType="submit" loading={form.isSaving}>
          {t('profile.saveName')}
        </Button>
      </RecordForm>
    </Section>
  );
}
