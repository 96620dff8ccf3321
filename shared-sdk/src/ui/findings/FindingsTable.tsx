import { useFormat } from '../../index';
import { Collapse, Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import type { FindingReport } from '../../contract/findings';
import { FindingList } from './FindingList';
import { groupFindings } from './groupFindings';
import { SeverityTag } from './SeverityTag';
import { useCauseTitle } from './useCauseTitle';

/** What a check found in a file, by cause. Errors start open: the user has to act on them. */
export function FindingsTable({ report }: { report: Partial<FindingReport> }): ReactElement | null {
  const causeTitle = useCauseTitle();
  const format = useFormat();
  const groups = groupFindings(report);
  if (groups.length === 0) return null;

  return (
    <Collapse
      size="small"
      bordered={false}
      defaultActiveKey={groups
        .filter(({ severity }) => severity === 'error')
        .map(({ code }) => code)}
      items={groups.map((group) => ({
        key: group.code,
        label: (
          <Flex gap={8} align="flex-start">
            {group.severity && <SeverityTag severity={group.severity} />}
            <span style={{ flex: 1 }}>{causeTitle(group.code)}</span>
            <Typography.Text strong style={{ whiteSpace: 'nowrap' }}>
              {format.number(group.count)}
            </Typography.Text>
          </Flex>
        ),
        children: <FindingList group={group} />,
      }))}
    />
  );
}
