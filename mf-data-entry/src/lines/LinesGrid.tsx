import type { FileLines, LinePart } from '@amc-portal/shared-sdk/contract';
import { DataTable, QueryStates } from '@amc-portal/shared-sdk/ui';
import {
  Button,
  Dropdown,
  Flex,
  Pagination,
  Tag,
  theme,
  Typography,
  type TableColumnType,
} from 'antd';
import { useState, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import type { Upload } from '../batch-upload/api';
import { PAGE_SIZE, useFileLines, useUploadLines, type LinesQuery } from './api';
import { useTexts } from './texts';

type Line = FileLines['results'][number];

interface GridProps {
  /** Without it, the whole sheet. */
  part?: LinePart;
  /** Given where the mapping can be corrected. */
  editing?: {
    renderHead: (header: string) => ReactNode;
    isMapped: (header: string) => boolean;
    onHeaderRow: (row: number) => void;
  };
}

interface LinesGridProps extends GridProps {
  query: LinesQuery;
  page: number;
  onPage: (page: number) => void;
}

const isLeftOut = ({ part }: Line): boolean => part !== null && part !== 'counted';

function Fate({ line }: { line: Line }): ReactElement | null {
  const t = useTexts();
  if (line.is_header)
    return (
      <Tag variant="outlined" color="processing">
        {t('header')}
      </Tag>
    );
  return (
    <>
      {line.part && (
        <Tag variant="outlined" color={isLeftOut(line) ? 'warning' : 'success'}>
          {t(`parts.${line.part}`)}
        </Tag>
      )}
      {line.reason && <div style={{ fontSize: 13, width: 'min(200px, 26vw)' }}>{line.reason}</div>}
    </>
  );
}

/** A file's cells, with what becomes of each line. */
function LinesGrid({ query, page, onPage, part, editing }: LinesGridProps): ReactElement {
  const t = useTexts();
  const { token } = theme.useToken();
  const top = { style: { verticalAlign: 'top' } };

  function styleOf(line: Line, header = ''): { style: CSSProperties } {
    if (line.is_header) return { style: { background: token.colorFillTertiary, fontWeight: 600 } };
    if (isLeftOut(line) && !part) return { style: { background: token.colorWarningBg } };
    return { style: editing?.isMapped(header) ? { background: token.colorFillQuaternary } : {} };
  }

  function renderNumber({ sheet, row, is_header }: Line): ReactNode {
    if (!editing || is_header) {
      const text = part && sheet ? t('rowOfSheet', { sheet, row }) : row;
      return <span style={{ whiteSpace: 'nowrap' }}>{text}</span>;
    }
    const items = [
      { key: 'header', label: t('makeHeader'), onClick: () => editing.onHeaderRow(row) },
    ];
    return (
      <Dropdown autoFocus trigger={['click']} menu={{ items }}>
        <Button size="small" aria-haspopup="menu" aria-label={`${t('row')} ${row}`}>
          {row}
        </Button>
      </Dropdown>
    );
  }

  function columnsOf({ headers, results }: FileLines): TableColumnType<Line>[] {
    const width = Math.max(headers.length, ...results.map(({ cells }) => cells.length));
    const cells = Array.from({ length: width }, (_, index): TableColumnType<Line> => {
      const header = headers[index] ?? '';
      return {
        hidden: header === '' && results.every((line) => !line.cells[index]),
        title: (
          <Flex vertical align="flex-start" gap={4}>
            <bdi>{header || t('noHeader')}</bdi>
            {header && editing?.renderHead(header)}
          </Flex>
        ),
        onHeaderCell: () => top,
        onCell: (line) => styleOf(line, header),
        render: (_value, line) => (
          <Typography.Text ellipsis title={line.cells[index]} style={{ maxWidth: 320 }}>
            <bdi>{line.cells[index]}</bdi>
          </Typography.Text>
        ),
      };
    });
    const own: TableColumnType<Line>[] = [
      { title: t('row'), render: (_value, line) => renderNumber(line) },
      { title: t('fate'), minWidth: 100, render: (_value, line) => <Fate line={line} /> },
    ];
    const marks = { onHeaderCell: () => top, onCell: (line: Line) => styleOf(line) };
    return [...own.map((one) => ({ ...one, ...marks })), ...cells];
  }

  return (
    <QueryStates query={query} isEmpty={({ count }) => count === 0}>
      {(lines) => (
        <Flex vertical gap={8} aria-busy={query.isFetching}>
          <DataTable<Line>
            label={part ? t('linesOf', { part: t(`parts.${part}`) }) : t('grid')}
            rows={lines.results}
            columns={columnsOf(lines)}
          />
          <Flex wrap align="center" justify="space-between" gap={8}>
            <Typography.Text type="secondary">
              {query.isFetching ? t('reading') : editing && t('headerHint')}
            </Typography.Text>
            <Pagination
              size="small"
              showLessItems
              hideOnSinglePage={page === 1}
              showSizeChanger={false}
              current={page}
              pageSize={PAGE_SIZE}
              total={lines.count}
              onChange={onPage}
            />
          </Flex>
        </Flex>
      )}
    </QueryStates>
  );
}

export function FileLinesGrid({ upload, ...props }: GridProps & { upload: Upload }): ReactElement {
  const [page, setPage] = useState(1);
  const query = useFileLines(upload, page, props.part);
  return <LinesGrid {...props} {...{ query, page }} onPage={setPage} />;
}

export function UploadLinesGrid({ id, part }: { id: number; part: LinePart }): ReactElement {
  const [page, setPage] = useState(1);
  const query = useUploadLines(id, page, part);
  return <LinesGrid {...{ query, page, part }} onPage={setPage} />;
}
