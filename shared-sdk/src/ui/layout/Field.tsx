import { Flex } from 'antd';
import { useId, type ReactElement } from 'react';

interface FieldProps {
  label: string;
  width?: number;
  /** Renders the control, which takes this id. */
  children: (id: string) => ReactElement;
}

/** A labelled control outside a form, such as a filter. */
export function Field({ label, width, children }: FieldProps): ReactElement {
  const id = useId();
  return (
    <Flex vertical gap={4} style={{ width, maxWidth: '100%', minWidth: 0 }}>
      <label htmlFor={id} style={{ fontWeight: 500 }}>
        {label}
      </label>
      {children(id)}
    </Flex>
  );
}
