import type { ToDo } from '@amc-portal/shared-sdk/contract';
import { DownOutlined, UpOutlined } from '@ant-design/icons';
import { Button, Card } from 'antd';
import { useState, type ReactElement } from 'react';
import { ItemList, type Item } from './ItemList';
import { useTexts } from './texts';

const BOARD = '/data-entry/collection';
const SUBMISSION = '/data-entry/module/glass-data/submission';

export function ToDoList({ country, toDo }: { country: string; toDo: ToDo }): ReactElement {
  const t = useTexts();
  const [isOpen, setIsOpen] = useState(false);
  const item = (title: string, pathname: string, year?: number): Item => ({
    title,
    note: '',
    pathname,
    search: `country=${country}${year ? `&year=${year}` : ''}`,
  });
  const items = [
    toDo.returned_years.map((year) => item(t('toDo.returned', { year }), SUBMISSION, year)),
    toDo.waiting_files > 0 ? [item(t('toDo.files', { number: toDo.waiting_files }), BOARD)] : [],
    toDo.late_sources.map(({ year, count }) =>
      item(t('toDo.late', { year, number: count }), BOARD, year),
    ),
    toDo.open_warnings.map(({ year, count }) =>
      item(t('toDo.warnings', { year, number: count }), SUBMISSION, year),
    ),
  ].flat();
  return (
    <>
      <Button
        danger
        aria-expanded={isOpen}
        style={{ justifySelf: 'start' }}
        onClick={() => setIsOpen(!isOpen)}
      >
        {t('toDo.title', { number: items.length })}
        {isOpen ? <UpOutlined aria-hidden /> : <DownOutlined aria-hidden />}
      </Button>
      {isOpen && (
        <Card size="small">
          <ItemList items={items} empty="" />
        </Card>
      )}
    </>
  );
}
