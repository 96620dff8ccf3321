import { Tooltip } from 'antd';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useTexts } from '../texts';

interface TermProps {
  name: 'ddd' | 'did' | 'aware' | 'access' | 'leftOut';
  /** Other words than the term's own. */
  children?: ReactNode;
}

/** A word of the field that explains itself on hover and focus. */
export function Term({ name, children }: TermProps): ReactElement {
  const t = useTexts();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <Tooltip
      title={t(`terms.${name}.meaning`)}
      trigger={['hover', 'focus']}
      open={isOpen}
      onOpenChange={setIsOpen}
    >
      <span
        tabIndex={0}
        onKeyDown={({ key }) => key === 'Escape' && setIsOpen(false)}
        style={{ cursor: 'help', textDecoration: 'underline dotted', textUnderlineOffset: 3 }}
      >
        {children ?? t(`terms.${name}.label`)}
      </span>
    </Tooltip>
  );
}
