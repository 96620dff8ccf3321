import { Button } from 'antd';
import { useState, type ReactElement } from 'react';
import { ImportDialog } from '../changes/ImportDialog';
import { useMay } from '../tables/api';
import { useTexts } from '../texts';

export function WorkbookButton(): ReactElement | null {
  const t = useTexts();
  const [isOpen, setIsOpen] = useState(false);
  if (!useMay('ddd')('add')) return null;
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>{t('workbook.import')}</Button>
      {isOpen && <ImportDialog table="workbook" onClose={() => setIsOpen(false)} />}
    </>
  );
}
