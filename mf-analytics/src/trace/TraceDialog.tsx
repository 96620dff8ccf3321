import { useFormat, useHasPage } from '@amc-portal/shared-sdk';
import type { Sent, TracedRow } from '@amc-portal/shared-sdk/contract';
import {
  Dialog,
  EmptyState,
  PagedTable,
  Term,
  useCauseTitle,
  useListQuery,
  useListView,
  type ListColumn,
} from '@amc-portal/shared-sdk/ui';
import { Descriptions } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useTexts } from './texts';

const ROW_PATH = '/data-entry/module/aggregated-data/details';
export const TRACE_PREFIX = 'trace_';

interface TraceDialogProps {
  figure: string;
  query: Sent<'GET aggregate-data/trace/', 'query'>;
  onClose: () => void;
}

export function TraceDialog({ figure, query, onClose }: TraceDialogProps): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const causeTitle = useCauseTitle();
  const hasDetails = useHasPage(`${ROW_PATH}/1`);
  const view = useListView([], TRACE_PREFIX);
  const trace = useListQuery('GET aggregate-data/trace/', { query: { ...query, ...view.query } });
  const title = query.left_out ? t('leftOut') : t('title', { figure });

  const figures: ListColumn<TracedRow>[] = query.left_out
    ? [
        {
          key: 'left_out',
          title: t('cause'),
          minWidth: 200,
          render: (row) => causeTitle(row.left_out ?? ''),
        },
      ]
    : [
        {
          key: 'ddd',
          title: <Term name="ddd" />,
          isNumeric: true,
          render: (row) => format.ddd(row.ddd),
        },
        {
          key: 'did',
          title: <Term name="did" />,
          isNumeric: true,
          render: (row) => format.did(row.did),
        },
      ];
  return (
    <Dialog width={1040} title={title} footer={null} onCancel={onClose}>
      {trace.data && !query.left_out && (
        <Descriptions
          size="small"
          column={1}
          items={(['total', 'others'] as const).map((key) => {
            const { ddd, did, packages } = trace.data[key];
            return {
              key,
              label: t(key),
              children: t('sum', {
                ddd: format.ddd(ddd),
                did: format.did(did),
                packages: format.ddd(packages),
              }),
            };
          })}
        />
      )}
      {hasDetails && <p>{t('hint')}</p>}
      <PagedTable
        label={title}
        view={view}
        query={trace}
        nameOf={({ label }) => label}
        empty={<EmptyState title={t('empty')} />}
        columns={[
          {
            key: 'label',
            title: t('product'),
            minWidth: 240,
            render: ({ id, label }) =>
              hasDetails ? <Link to={`${ROW_PATH}/${id}`}>{label}</Link> : label,
          },
          { key: 'atc5', title: t('atc5') },
          { key: 'route', title: t('route'), render: (row) => row.route || '–' },
          { key: 'sector', title: t('sector') },
          {
            key: 'packages',
            title: t('packages'),
            isNumeric: true,
            render: (row) => format.number(row.packages),
          },
          ...figures,
        ]}
      />
    </Dialog>
  );
}
