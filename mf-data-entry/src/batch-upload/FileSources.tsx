import { useHasPage } from '@amc-portal/shared-sdk';
import type { UploadResult } from '@amc-portal/shared-sdk/contract';
import { Alert, Flex, Tag, Typography } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { SOURCES_PATH } from '../sources/api';
import { useWording } from '../sources/useWording';
import { useTexts } from './texts';
import { useUploadScope } from './useUploadScope';

/** Whose sales the file holds, and whether they count. */
export function FileSources({ result }: { result: UploadResult }): ReactElement {
  const t = useTexts();
  const wording = useWording();
  const { country = '' } = useUploadScope();
  const hasSourcesPage = useHasPage(SOURCES_PATH);
  const notCounted = result.findings.filter(({ code }) => code === 'not_counted');
  // A new name may be a known source that is misspelt, so those come first.
  const sources = [...result.sources].sort((a, b) => Number(b.is_new) - Number(a.is_new));

  return (
    <>
      <Flex wrap align="center" gap={8}>
        <Typography.Text strong>{t('delivery.from')}</Typography.Text>
        {sources.map(({ name, is_new }) => {
          const isNew = is_new && name !== '';
          return (
            <Tag
              key={name}
              variant="outlined"
              color={isNew ? 'processing' : undefined}
              style={{ whiteSpace: 'normal', overflowWrap: 'anywhere', fontSize: 14 }}
            >
              {isNew ? t('delivery.newSource', { name }) : wording.source(name)}
            </Tag>
          );
        })}
      </Flex>
      {notCounted.length > 0 && (
        <Alert
          type="warning"
          showIcon
          title={t('delivery.notCounted')}
          description={
            <Flex vertical align="flex-start" gap={4}>
              {notCounted.map(({ message }) => (
                <span key={message}>{message}</span>
              ))}
              {hasSourcesPage && (
                // A new tab, since leaving this page would drop the file.
                <Link
                  target="_blank"
                  to={`${SOURCES_PATH}?country=${country}`}
                  style={{ textDecoration: 'underline' }}
                >
                  {t('delivery.seeSources')}
                </Link>
              )}
            </Flex>
          }
        />
      )}
    </>
  );
}
