import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router-dom';

export const PAGE_AREA_ID = 'content';

interface PageAreaProps {
  className: string;
  /** Shown above the page. */
  children?: ReactNode;
}

/** Holds the page, and takes the focus on each navigation, as a full page load would. */
export function PageArea({ className, children }: PageAreaProps): ReactElement {
  const area = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  const shownPath = useRef(pathname);

  useEffect(() => {
    if (shownPath.current === pathname) return;
    shownPath.current = pathname;
    // A page may have put the focus in its first field.
    if (!area.current?.querySelector('input:focus')) area.current?.focus({ preventScroll: true });
    document.documentElement.scrollTop = 0;
  }, [pathname]);

  return (
    <main id={PAGE_AREA_ID} ref={area} className={className} tabIndex={-1}>
      {children}
      <Outlet />
    </main>
  );
}
