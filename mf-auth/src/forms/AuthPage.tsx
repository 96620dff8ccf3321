import type { ReactElement, ReactNode } from 'react';

interface AuthPageProps {
  title: string;
  intro: string;
  /** Other ways to go on, below the content. */
  links?: ReactNode;
  children?: ReactNode;
}

export function AuthPage({ title, intro, links, children }: AuthPageProps): ReactElement {
  return (
    <div style={{ display: 'flex', flexDirection: 'column', gap: 20, overflowWrap: 'anywhere' }}>
      <div>
        <h1 style={{ margin: 0, fontSize: 28, fontWeight: 600 }}>{title}</h1>
        <p style={{ margin: '4px 0 0', color: 'var(--ant-color-text-secondary)' }}>{intro}</p>
      </div>
      {children}
      {links && (
        <div
          style={{ display: 'flex', flexWrap: 'wrap', gap: 16, justifyContent: 'space-between' }}
        >
          {links}
        </div>
      )}
    </div>
  );
}
