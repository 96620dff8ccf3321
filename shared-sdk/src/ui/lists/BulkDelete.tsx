import { Button } from 'antd';
import { useState, type ReactElement, type ReactNode } from 'react';
import { ConfirmDialog } from '../forms/ConfirmDialog';
import { useTexts } from './texts';

const NAMES_SHOWN = 5;

interface BulkDeleteProps {
  names: string[];
  note?: ReactNode;
  onDelete: () => Promise<unknown>;
}

/** The button for a selection, and the question that says what goes. */
export function BulkDelete({ names, note, onDelete }: BulkDeleteProps): ReactElement {
  const t = useTexts();
  const [isAsking, setIsAsking] = useState(false);
  const count = names.length;
  return (
    <>
      <Button danger onClick={() => setIsAsking(true)}>
        {t('deleteSelected', { count })}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t('deleteTitle', { count })}
          confirmLabel={t('delete')}
          onConfirm={onDelete}
          onClose={() => setIsAsking(false)}
        >
          <ul style={{ paddingInlineStart: 20, overflowWrap: 'anywhere' }}>
            {names.slice(0, NAMES_SHOWN).map((name, index) => (
              <li key={index}>{name}</li>
            ))}
            {count > NAMES_SHOWN && <li>{t('andMore', { count: count - NAMES_SHOWN })}</li>}
          </ul>
          {note}
        </ConfirmDialog>
      )}
    </>
  );
}
