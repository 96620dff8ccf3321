import { useMemo } from 'react';
import { matchRoutes } from 'react-router-dom';
import { create } from 'zustand';
import { useCan, useProfile, type Can } from '../session/sessionStore';
import { useLocalText } from '../texts/i18n';
import { MENU_GROUPS, type MenuGroup, type MenuIcon, type PageDescriptor } from './descriptor';

export interface HostedPage extends PageDescriptor {
  moduleName: string;
}

export interface MenuPage {
  path: string;
  label: string;
  group: MenuGroup;
  order: number;
  icon: MenuIcon;
}

/** The pages of this deployment. The shell fills it as the modules' descriptors arrive. */
export const usePageStore = create<{ pages: HostedPage[] }>(() => ({ pages: [] }));

/** Whether a signed-in user may open the page. */
export function canOpen({ access }: PageDescriptor, can: Can): boolean {
  return access === 'public' || access.length === 0 || can(...access);
}

/** Whether a link leads somewhere: this deployment hosts the page, and the user may open it. */
export function useHasPage(path: string): boolean {
  const pages = usePageStore((store) => store.pages);
  const isSignedIn = useProfile() !== null;
  const can = useCan();
  const page = useMemo(() => matchRoutes(pages, path)?.[0]?.route, [pages, path]);
  if (!page) return false;
  return isSignedIn ? canOpen(page, can) : page.access === 'public';
}

/** The menu's pages that the user may open, by group and order. */
export function useMenuPages(): MenuPage[] {
  const pages = usePageStore((store) => store.pages);
  const can = useCan();
  const localText = useLocalText();
  return useMemo(
    () =>
      pages
        .filter((page) => canOpen(page, can))
        .flatMap(({ path, menu }) => (menu ? { ...menu, path, label: localText(menu.label) } : []))
        .sort(
          (a, b) =>
            MENU_GROUPS.indexOf(a.group) - MENU_GROUPS.indexOf(b.group) || a.order - b.order,
        ),
    [pages, can, localText],
  );
}
