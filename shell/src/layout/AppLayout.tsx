import { MenuFoldOutlined, MenuOutlined, MenuUnfoldOutlined } from '@ant-design/icons';
import Button from 'antd/es/button';
import Drawer from 'antd/es/drawer';
import { useState, type MouseEvent, type ReactElement } from 'react';
import { i18n, useLanguage } from '@amc-portal/shared-sdk';
import { Brand } from '../app/Brand';
import { LanguageSelect } from '../language/LanguageSelect';
import { MainMenu } from '../menu/MainMenu';
import { useTexts } from '../texts';
import { AccountMenu } from './AccountMenu';
import { PAGE_AREA_ID, PageArea } from './PageArea';
import { PasswordReminder } from './PasswordReminder';
import { Sidebar, SIDEBAR_WIDTH_PX } from './Sidebar';
import { useIsWideScreen } from './useIsWideScreen';

function skipToContent(event: MouseEvent): void {
  // Following the link would add a step to the history.
  event.preventDefault();
  document.getElementById(PAGE_AREA_ID)?.focus();
}

export function AppLayout(): ReactElement {
  const t = useTexts();
  const isWide = useIsWideScreen();
  const isRightToLeft = i18n.dir(useLanguage()) === 'rtl';
  const [isCollapsed, setIsCollapsed] = useState(false);
  const [isDrawerOpen, setIsDrawerOpen] = useState(false);

  return (
    <div className="shell-app">
      <a className="shell-skip" href={`#${PAGE_AREA_ID}`} onClick={skipToContent}>
        {t('skipToContent')}
      </a>
      {isWide ? (
        <Sidebar isCollapsed={isCollapsed} />
      ) : (
        <Drawer
          open={isDrawerOpen}
          onClose={() => setIsDrawerOpen(false)}
          title={<Brand />}
          placement={isRightToLeft ? 'right' : 'left'}
          size={SIDEBAR_WIDTH_PX}
          closable={{ placement: 'end' }}
          styles={{ body: { padding: 0 }, header: { paddingInline: 16 } }}
        >
          <MainMenu onNavigate={() => setIsDrawerOpen(false)} />
        </Drawer>
      )}
      <div className="shell-app-body">
        <header className="shell-top-bar">
          {isWide ? (
            <Button
              type="text"
              icon={isCollapsed ? <MenuUnfoldOutlined /> : <MenuFoldOutlined />}
              aria-label={t(isCollapsed ? 'menu.expand' : 'menu.collapse')}
              onClick={() => setIsCollapsed(!isCollapsed)}
            />
          ) : (
            <>
              <Button
                type="text"
                icon={<MenuOutlined />}
                aria-label={t('menu.open')}
                onClick={() => setIsDrawerOpen(true)}
              />
              <Brand />
            </>
          )}
          <LanguageSelect />
          <AccountMenu />
        </header>
        <PageArea className="shell-app-page">
          <PasswordReminder />
        </PageArea>
      </div>
    </div>
  );
}
