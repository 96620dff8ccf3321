import type { ModuleDescriptor, PageDescriptor } from '@amc-portal/shared-sdk';
import { lazy, type ComponentType, type ReactElement } from 'react';
import { loadExposed } from './loadExposed';

export class PageLoadError extends Error {}

const elements = new WeakMap<ModuleDescriptor, Map<string, ReactElement>>();

async function loadComponent(
  descriptor: ModuleDescriptor,
  page: PageDescriptor,
): Promise<ComponentType> {
  const exports = await loadExposed(descriptor, page).catch((cause: unknown) => {
    throw new PageLoadError(`${page.entry} of ${descriptor.name} could not be loaded`, { cause });
  });
  const exportName = page.entry.replace(/^.*\/|\.tsx$/g, '');
  const component = exports?.[exportName];
  if (!component) throw new Error(`${page.entry} does not export ${exportName}`);
  return component as ComponentType;
}

/** A module's page. React remembers a failed lazy load, so each fetched descriptor gets its own. */
export function pageElement(descriptor: ModuleDescriptor, page: PageDescriptor): ReactElement {
  const byEntry = elements.get(descriptor) ?? new Map<string, ReactElement>();
  elements.set(descriptor, byEntry);
  const known = byEntry.get(page.entry);
  if (known) return known;

  const Page = lazy(async () => ({ default: await loadComponent(descriptor, page) }));
  const element = <Page />;
  byEntry.set(page.entry, element);
  return element;
}
