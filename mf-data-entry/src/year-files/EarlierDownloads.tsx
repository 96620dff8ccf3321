import { useFormat } from '@amc-portal/shared-sdk';
import type { WhoDownload } from '@amc-portal/shared-sdk/contract';
import { DataTable, Section, StatusTag } from '@amc-portal/shared-sdk/ui';
import { Flex, Tag, Typography, type TableColumnsType } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

export function EarlierDownloads({ downloads }: { downloads: WhoDownload[] }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const columns: TableColumnsType<WhoDownload> = [
    { title: t('downloads.when'), render: (_, { created_at }) => format.dateTime(created_at) },
    { title: t('downloads.who'), dataIndex: 'user' },
    { title: t('downloads.file'), render: (_, { file_name }) => <bdi>{file_name}</bdi> },
    {
      title: t('downloads.edition'),
      render: (_, { index_year, edition_id }) => t('downloads.index', { index_year, edition_id }),
    },
    { title: t('downloads.ddd'), align: 'end', render: (_, { ddd }) => format.ddd(ddd) },
    { title: t('downloads.did'), align: 'end', render: (_, { did }) => format.did(did) },
    {
      title: t('downloads.state'),
      render: (_, { status, is_estimated, is_current }) => (
        <Flex wrap gap={4}>
          <StatusTag status={status} />
          {is_estimated && <Tag variant="outlined">{t('downloads.estimated')}</Tag>}
          {!is_current && <Tag variant="outlined">{t('downloads.changed')}</Tag>}
        </Flex>
      ),
    },
  ];
  return (
    <Section title={t('downloads.title')} description={t('downloads.about')}>
      {downloads.length > 0 ? (
        <DataTable label={t('downloads.title')} columns={columns} rows={downloads} />
      ) : (
        <Typography.Text>{t('downloads.none')}</Typography.Text>
      )}
    </Section>
  );
}
