import { useMenuPages } from '@amc-portal/shared-sdk';
import Button from 'antd/es/button';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { loadModule, usePortalStore } from '../modules/portalStore';
import { useTexts } from '../texts';
import { MenuList } from './MenuList';
import { activePage, menuTree } from './menuTree';

export function MainMenu({ onNavigate }: { onNavigate?: () => void }): ReactElement {
  const t = useTexts();
  const pages = useMenuPages();
  const activePath = activePage(pages, useLocation().pathname)?.path;
  const missing = usePortalStore((portal) => portal.modules).filter(
    ({ status, descriptor }) => status === 'failed' && !descriptor,
  );

  return (
    <nav className="shell-menu" aria-label={t('menu.label')}>
      <MenuList nodes={menuTree(pages)} activePath={activePath} onNavigate={onNavigate} />
      {missing.length > 0 && (
        <div className="shell-menu-warning">
          <p>{t('menu.incomplete')}</p>
          <Button size="small" onClick={() => missing.forEach((module) => void loadModule(module))}>
            {t('menu.reload')}
          </Button>
        </div>
      )}
    </nav>
  );
}
