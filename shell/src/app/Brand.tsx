import type { ReactElement } from 'react';
import mark from './mark.svg';
import { useProductName } from './useProductName';

export function Brand(): ReactElement {
  return (
    <span className="shell-brand">
      <img src={mark} alt="" width={32} height={32} />
      <span className="shell-brand-name" dir="auto">
        {useProductName()}
      </span>
    </span>
  );
}
