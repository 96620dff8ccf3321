import { useHasPage } from '@amc-portal/shared-sdk';
import { LinkButton } from '@amc-portal/shared-sdk/ui';
import { UploadOutlined } from '@ant-design/icons';
import type { ReactElement } from 'react';
import { useBatchLink } from './useBatchLink';
import { UPLOAD_PATH } from './paths';
import { useTexts } from './texts';

export function UploadButton(): ReactElement | null {
  const t = useTexts();
  const to = useBatchLink(UPLOAD_PATH);
  if (!useHasPage(UPLOAD_PATH)) return null;
  return (
    <LinkButton type="primary" icon={<UploadOutlined aria-hidden />} to={to}>
      {t('uploadData')}
    </LinkButton>
  );
}
