import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useDocumentTitle } from '../app/useDocumentTitle';
import { useTexts } from '../texts';

const TEXT_BY_STATUS = { 403: 'forbidden', 404: 'notFound' } as const;

export function ErrorPage({ status }: { status: keyof typeof TEXT_BY_STATUS }): ReactElement {
  const t = useTexts();
  const text = TEXT_BY_STATUS[status];
  useDocumentTitle(t(`status.${text}`));
  return (
    <div className="shell-notice">
      <span className="shell-notice-status">{status}</span>
      <h1>{t(`status.${text}`)}</h1>
      <p>{t(`status.${text}Detail`)}</p>
      <Link to="/">{t('status.home')}</Link>
    </div>
  );
}
