import { useSessionStore } from '@amc-portal/shared-sdk';
import { useState, type ReactNode } from 'react';
import { Navigate, useLocation, useMatch } from 'react-router-dom';

// Browsers read a leading "//" or "/\" as another site.
const OWN_PATH = /^\/(?![/\\])/;
// An invitation's link may be opened in a browser where someone else is signed in.
const INVITATION_PATH = '/auth/set-password';
// So may a supplier's.
const SUPPLIER_PATH = '/auth/supplier';
// Whoever changes their own address is most likely signed in.
const CONFIRM_EMAIL_PATH = '/auth/confirm-email';

function returnPath(state: unknown): string {
  const from = (state as { from?: unknown } | null)?.from;
  return typeof from === 'string' && OWN_PATH.test(from) ? from : '/';
}

/** Shows the signed-out pages, and sends a user who has signed in to the page that they asked for. */
export function SignedOutGate({ children }: { children: ReactNode }): ReactNode {
  const hasToken = useSessionStore((session) => session.hasToken);
  // Kept from the first page, since signing in may take several.
  const [path] = useState(returnPath(useLocation().state));
  const isInvitation = useMatch(INVITATION_PATH) !== null;
  const isSupplier = useMatch(SUPPLIER_PATH) !== null;
  const isConfirmation = useMatch(CONFIRM_EMAIL_PATH) !== null;
  const isFromLink = isInvitation || isSupplier || isConfirmation;
  return hasToken && !isFromLink ? <Navigate to={path} replace /> : children;
}
