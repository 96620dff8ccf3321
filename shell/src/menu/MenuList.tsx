import type { MenuPage } from '@amc-portal/shared-sdk';
import { DownOutlined, FileTextOutlined } from '@ant-design/icons';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useTexts } from '../texts';
import { GROUP_ICONS, PAGE_ICONS } from './icons';
import { holdsPath, type MenuBranch, type MenuNode } from './menuTree';

interface MenuContext {
  activePath: string | undefined;
  onNavigate?: () => void;
}

function PageLink({
  page,
  activePath,
  onNavigate,
}: MenuContext & { page: MenuPage }): ReactElement {
  const Icon = PAGE_ICONS[page.icon] ?? FileTextOutlined;
  return (
    <Link
      className="shell-menu-item"
      to={page.path}
      aria-current={page.path === activePath ? 'page' : undefined}
      onClick={onNavigate}
    >
      <Icon aria-hidden />
      <span className="shell-menu-label">{page.label}</span>
    </Link>
  );
}

function Branch({ branch, ...context }: MenuContext & { branch: MenuBranch }): ReactElement {
  const t = useTexts();
  const Icon = GROUP_ICONS[branch.group];
  const isActive = holdsPath(branch, context.activePath);
  const [isOpen, setIsOpen] = useState(isActive);
  const [wasActive, setWasActive] = useState(isActive);
  if (isActive !== wasActive) {
    setWasActive(isActive);
    if (isActive) setIsOpen(true);
  }

  return (
    <>
      <button
        type="button"
        className="shell-menu-item"
        aria-expanded={isOpen}
        data-active={isActive}
        onClick={() => setIsOpen(!isOpen)}
      >
        <Icon aria-hidden />
        <span className="shell-menu-label">{t(`menu.groups.${branch.group}`)}</span>
        <DownOutlined className="shell-menu-arrow" aria-hidden />
      </button>
      <MenuList nodes={branch.children} isHidden={!isOpen} {...context} />
    </>
  );
}

interface MenuListProps extends MenuContext {
  nodes: MenuNode[];
  isHidden?: boolean;
}

export function MenuList({ nodes, isHidden, ...context }: MenuListProps): ReactElement {
  return (
    <ul hidden={isHidden}>
      {nodes.map((node) =>
        'children' in node ? (
          <li key={node.group}>
            <Branch branch={node} {...context} />
          </li>
        ) : (
          <li key={node.path}>
            <PageLink page={node} {...context} />
          </li>
        ),
      )}
    </ul>
  );
}
