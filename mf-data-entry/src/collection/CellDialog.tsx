import { useCan, useFormat } from '@amc-portal/shared-sdk';
import type { BoardCell, SourceRecord } from '@amc-portal/shared-sdk/contract';
import { Dialog } from '@amc-portal/shared-sdk/ui';
import { Alert, Flex } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { SOURCES_PATH } from '../sources/api';
import { useWording } from '../sources/useWording';
import { SourceLinks } from '../supplier/SourceLinks';
import { useTexts } from './texts';

const ROWS_PATH = '/data-entry/module/aggregated-data';
const ENTRY_PATH = '/data-entry/module/glass-data/details';

export function lookOf({ state, missing }: BoardCell): BoardCell['state'] | 'part' {
  return missing.length > 0 ? 'part' : state;
}

interface CellDialogProps {
  country: string;
  year: number;
  source: SourceRecord;
  cell: BoardCell;
  onClose: () => void;
}

export function CellDialog({
  country,
  year,
  source,
  cell,
  onClose,
}: CellDialogProps): ReactElement {
  const t = useTexts();
  const can = useCan();
  const format = useFormat();
  const wording = useWording();
  const view = `country=${country}&year=${year}`;
  const isOwed = cell.state === 'late' || cell.state === 'awaited';

  function linkTo({ kind, id, name }: BoardCell['deliveries'][number]): ReactNode {
    const text = t(`deliveries.${kind}`, { name });
    if (kind === 'nil') return <Link to={`${SOURCES_PATH}?${view}`}>{text}</Link>;
    if (kind === 'entry')
      return can('view_glassformproductdata') ? (
        <Link to={`${ENTRY_PATH}/${id}`}>{text}</Link>
      ) : (
        text
      );
    if (kind === 'upload')
      return can('view_glassproductdata') ? (
        <Link to={`${ROWS_PATH}?${view}&tab=rows&upload=${id}`}>{text}</Link>
      ) : (
        text
      );
    return can('add_glassproductdata') ? (
      <a href="#review" onClick={onClose}>
        {text}
      </a>
    ) : (
      text
    );
  }

  return (
    <Dialog
      footer={null}
      width={640}
      title={`${wording.source(source.name)} · ${format.months([cell.month], year)}`}
      onCancel={onClose}
    >
      <Flex vertical gap={12}>
        <strong>{t(`states.${lookOf(cell)}`)}</strong>
        {cell.state === 'inactive' && <span>{t('inactiveText')}</span>}
        {isOwed && <span>{t('dueOn', { date: format.date(cell.due_date) })}</span>}
        {cell.reminded_at && (
          <span>{t('remindedOn', { date: format.date(cell.reminded_at) })}</span>
        )}
        {cell.missing.length > 0 && (
          <Alert
            type="warning"
            showIcon
            title={t('missing')}
            description={cell.missing.map((place, index) => (
              <div key={index}>{wording.stratum(place)}</div>
            ))}
          />
        )}
        {cell.deliveries.map((one) => (
          <div key={`${one.kind} ${one.id}`}>{linkTo(one)}</div>
        ))}
        {isOwed && can('change_glassproductdata') && <SourceLinks source={source} />}
      </Flex>
    </Dialog>
  );
}
