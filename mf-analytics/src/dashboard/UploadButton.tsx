import { useHasPage } from '@amc-portal/shared-sdk';
import { LinkButton } from '@amc-portal/shared-sdk/ui';
import { UploadOutlined } from '@ant-design/icons';
import type { ReactElement } from 'react';

const UPLOAD_PATH = '/data-entry/module/aggregated-data/form';

export function useCanUpload(): boolean {
  return useHasPage(UPLOAD_PATH);
}

interface UploadButtonProps {
  country: string | undefined;
  children: string;
}

/** Leads to the upload, where this portal hosts it and the user may open it. */
export function UploadButton({ country, children }: UploadButtonProps): ReactElement | null {
  if (!useCanUpload()) return null;
  const search = country && new URLSearchParams({ country }).toString();
  return (
    <LinkButton
      type="primary"
      to={{ pathname: UPLOAD_PATH, search }}
      icon={<UploadOutlined aria-hidden />}
    >
      {children}
    </LinkButton>
  );
}
