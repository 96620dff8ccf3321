import { useHasPage } from '@amc-portal/shared-sdk';
import { LinkButton, Page, useViewState } from '@amc-portal/shared-sdk/ui';
import { Flex, Tabs } from 'antd';
import type { ReactElement } from 'react';
import { SUBMISSION_PATH } from './paths';
import { RowList } from './RowList';
import { useTexts } from './texts';
import { UploadButton } from './UploadButton';
import { UploadList } from './uploads/UploadList';
import { useBatchLink } from './useBatchLink';

/** The country and the year hold for both tabs. These do not. */
const TAB_KEYS = ['search', 'page', 'ordering', 'upload', 'sector', 'atc', 'left_out'] as const;
const CLEARED = Object.fromEntries(TAB_KEYS.map((key) => [key, undefined]));

export function BatchDataPage(): ReactElement {
  const t = useTexts();
  const [{ tab }, change] = useViewState('tab', ...TAB_KEYS);
  const submission = useBatchLink(SUBMISSION_PATH);
  const hasSubmission = useHasPage(SUBMISSION_PATH);
  return (
    <Page
      title={t('title')}
      purpose={t('purpose')}
      action={
        <Flex wrap gap={8}>
          {hasSubmission && <LinkButton to={submission}>{t('toSubmission')}</LinkButton>}
          <UploadButton />
        </Flex>
      }
    >
      <Tabs
        destroyOnHidden
        activeKey={tab === 'rows' ? 'rows' : 'uploads'}
        onChange={(key) => change({ ...CLEARED, tab: key })}
        items={[
          { key: 'uploads', label: t('uploads.title'), children: <UploadList /> },
          { key: 'rows', label: t('rows.title'), children: <RowList /> },
        ]}
      />
    </Page>
  );
}
