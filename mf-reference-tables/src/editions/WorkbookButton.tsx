import { Button } from 'antd';
import { useState, type ReactElement } from 'react';
import { ImportDialog } from '../changes/ImportDialog';
import { useMay } from '../tables/api';
import { useTexts } from '../texts';
import { useEditionInForce } from './api';

export function WorkbookButton(): ReactElement | null {
  const t = useTexts();
  const [isOpen, setIsOpen] = useState(false);
  const isNeeded = useEditionInForce()?.is_starter;
  if (!useMay('ddd')('add')) return null;
  return (
    <>
      <Button type={isNeeded ? 'primary' : 'default'} onClick={() => setIsOpen(true)}>
        {t('workbook.import')}
      </Button>
      {isOpen && <ImportDialog table="workbook" onClose={() => setIsOpen(false)} />}
    </>
  );
}
