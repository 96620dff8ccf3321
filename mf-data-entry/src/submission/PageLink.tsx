import { useHasPage } from '@amc-portal/shared-sdk';
import { LinkButton } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { createSearchParams, Link } from 'react-router-dom';
import { SOURCES_PATH } from '../sources/api';

const PAGES = {
  upload: '/data-entry/module/aggregated-data/form',
  rows: '/data-entry/module/aggregated-data',
  entry: '/data-entry/module/glass-data/preliminary-form',
  entries: '/data-entry/module/glass-data',
  sources: SOURCES_PATH,
  submission: '/data-entry/module/glass-data/submission',
  files: '/data-entry/year-files',
  populations: '/data-entry/reference-table/population-data',
};

interface PageLinkProps {
  page: keyof typeof PAGES;
  view: Record<string, string | number | undefined>;
  isButton?: boolean;
  children: string;
}

/** A link to another page, for a user who may open it. */
export function PageLink({ page, view, isButton, children }: PageLinkProps): ReactElement | null {
  if (!useHasPage(PAGES[page])) return null;
  const params = Object.entries(view).flatMap(([key, value]): [string, string][] =>
    value ? [[key, String(value)]] : [],
  );
  const to = `${PAGES[page]}?${createSearchParams(params).toString()}`;
  return isButton ? <LinkButton to={to}>{children}</LinkButton> : <Link to={to}>{children}</Link>;
}
