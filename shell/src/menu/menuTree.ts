import type { MenuGroup, MenuPage } from '@amc-portal/shared-sdk';

/** The pages of these groups stand at the top level, under no heading. */
type FlatGroup = 'dashboard' | 'analysis';
export type FoldingGroup = Exclude<MenuGroup, FlatGroup>;

export interface MenuBranch {
  group: FoldingGroup;
  children: MenuNode[];
}
export type MenuNode = MenuPage | MenuBranch;

/** Arranges the pages in the shell's groups, and leaves out the groups that have none. */
export function menuTree(pages: MenuPage[]): MenuNode[] {
  function pagesOf(group: MenuGroup): MenuNode[] {
    return pages.filter((page) => page.group === group);
  }
  function branch(group: FoldingGroup, subgroups: MenuNode[] = []): MenuNode[] {
    const children = [...subgroups, ...pagesOf(group)];
    return children.length > 0 ? [{ group, children }] : [];
  }
  return [
    ...pagesOf('dashboard'),
    ...branch('administration'),
    ...pagesOf('analysis'),
    ...branch('data-management', [...branch('data-entry'), ...branch('reference-tables')]),
    ...branch('support'),
  ];
}

/** The menu page that the path is on or below. The closest one wins. */
export function activePage(pages: MenuPage[], pathname: string): MenuPage | undefined {
  return pages
    .filter(({ path }) => pathname === path || pathname.startsWith(`${path}/`))
    .sort((a, b) => b.path.length - a.path.length)[0];
}

export function holdsPath(node: MenuNode, path: string | undefined): boolean {
  return 'children' in node
    ? node.children.some((child) => holdsPath(child, path))
    : node.path === path;
}
