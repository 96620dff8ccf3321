import { Button, Flex } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

export interface RowAction {
  label: string;
  isDestructive?: boolean;
  onClick: () => void;
}

interface RowActionsProps {
  /** The row's name, which tells a screen reader one "Edit" from the next. */
  name: string;
  actions: RowAction[];
}

export function RowActions({ name, actions }: RowActionsProps): ReactElement {
  const t = useTexts();
  return (
    <Flex justify="flex-end">
      {actions.map(({ label, isDestructive, onClick }) => (
        <Button
          key={label}
          type="link"
          size="small"
          danger={isDestructive}
          aria-label={t('actionOn', { action: label, name })}
          onClick={onClick}
        >
          {label}
        </Button>
      ))}
    </Flex>
  );
}
