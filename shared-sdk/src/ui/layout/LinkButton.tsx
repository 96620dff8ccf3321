import { Button, type ButtonProps } from 'antd';
import type { ReactElement } from 'react';
import { useHref, useLinkClickHandler, type To } from 'react-router-dom';

type LinkButtonProps = Pick<ButtonProps, 'type' | 'icon' | 'children'> & { to: To };

/** A real link to another page of the portal, which looks like a button. */
export function LinkButton({ to, ...button }: LinkButtonProps): ReactElement {
  const href = useHref(to);
  const follow = useLinkClickHandler<HTMLElement>(to);
  return <Button {...button} href={href} onClick={follow} />;
}
