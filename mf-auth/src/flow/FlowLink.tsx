import type { ReactElement } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import { useTexts } from '../texts';
import { PATHS } from './paths';
import { useFlow } from './useFlow';

export function FlowLink(props: LinkProps): ReactElement {
  return <Link {...props} state={useFlow().state} />;
}

/** Gives up the sign-in or reset under way. */
export function BackToSignIn(): ReactElement {
  const t = useTexts();
  const { setFlags } = useFlow();
  return (
    <FlowLink to={PATHS.signIn} onClick={() => setFlags({})}>
      {t('backToSignIn')}
    </FlowLink>
  );
}
