// What a module tells the shell about itself. The build checks each module.json against this.
import type { Permission } from '../contract/permissions';

export const MENU_GROUPS = [
  'dashboard',
  'administration',
  'analysis',
  'data-management',
  'data-entry',
  'reference-tables',
  'support',
] as const;
export type MenuGroup = (typeof MENU_GROUPS)[number];

export const MENU_ICONS = [
  'book',
  'chart',
  'contacts',
  'dashboard',
  'download',
  'file',
  'form',
  'globe',
  'history',
  'key',
  'location',
  'medicine',
  'note',
  'table',
  'upload',
  'users',
] as const;
export type MenuIcon = (typeof MENU_ICONS)[number];

/** One text per language code. English stands in for a missing language. */
export type LocalText = { en: string } & Partial<Record<string, string>>;

export interface MenuPlace {
  group: MenuGroup;
  order: number;
  icon: MenuIcon;
  label: LocalText;
}

export interface PageDescriptor {
  path: string;
  /** The page's file. It exports a component of the same name. */
  entry: string;
  title: LocalText;
  /** Any one of the codes opens the page; with none listed, anyone signed in may. */
  access: 'public' | Permission[];
  layout: 'auth' | 'app';
  menu?: MenuPlace;
}

export interface ModuleDescriptor {
  name: string;
  version: string;
  /** The semver range of the shells that can run this module. */
  shell: string;
  /** The semver range of the APIs that have its calls. The build writes it. */
  api: string;
  /** The federation entry script, relative to the descriptor. */
  entry: string;
  pages: PageDescriptor[];
}

export { API_VERSION, FIRST_API_VERSION } from '../contract/apiVersion';

/** The global that holds a module's federation container, and prefixes its chunks. */
export function containerName(moduleName: string): string {
  return `amc_${moduleName.replaceAll('-', '_')}`;
}

/** How long a module's descriptor, or any one of its scripts, may take to arrive. */
export const MODULE_TIMEOUT_MS = 10_000;
