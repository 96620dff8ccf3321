import { Flex, Typography, type TableColumnsType } from 'antd';
import type { ReactElement } from 'react';
import type { Finding } from '../../contract/findings';
import { DataTable } from '../layout/DataTable';
import { useTexts } from '../texts';
import type { FindingGroup } from './groupFindings';
import { useCauseTitle } from './useCauseTitle';

const PAGE_SIZE = 10;

/** The findings of one cause, each with its place in the file. */
export function FindingList({ group }: { group: FindingGroup }): ReactElement {
  const t = useTexts();
  const causeTitle = useCauseTitle();
  const { findings, count } = group;

  const places = (['sheet', 'row', 'column'] as const).filter((part) =>
    findings.some((finding) => finding[part] !== null),
  );
  const columns: TableColumnsType<Finding> = [
    ...places.map((part) => ({
      title: t(`findings.${part}`),
      dataIndex: part,
      align: part === 'row' ? ('end' as const) : undefined,
      width: part === 'row' ? 64 : 140,
    })),
    { title: t('findings.message'), dataIndex: 'message', minWidth: 160 },
  ];

  return (
    <Flex vertical gap={8}>
      {findings.length > 0 && (
        <DataTable
          label={causeTitle(group.code)}
          columns={columns}
          rows={findings}
          pageSize={PAGE_SIZE}
        />
      )}
      {count > findings.length && (
        <Typography.Text type="secondary">
          {t('findings.unlisted', { count: count - findings.length })}
        </Typography.Text>
      )}
    </Flex>
  );
}
