import { Button, Flex, Grid } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

const WRAPPED = { height: 'auto', minHeight: 28, whiteSpace: 'normal', textAlign: 'end' } as const;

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
  // Side by side, they would cover the row on a phone or a tablet.
  const isNarrow = Grid.useBreakpoint().lg === false;
  return (
    <Flex vertical={isNarrow} justify="flex-end" align="flex-end">
      {actions.map(({ label, isDestructive, onClick }) => (
        <Button
          key={label}
          type="link"
          size="small"
          style={isNarrow ? WRAPPED : undefined}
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
