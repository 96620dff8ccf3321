import type { ModuleDescriptor } from '@amc-portal/shared-sdk';
import { lazy, type ComponentType, type ReactElement } from 'react';
import { loadExposed } from './loadExposed';

export class PageLoadError extends Error {}

const elements = new WeakMap<ModuleDescriptor, Map<string, ReactElement>>();

async function loadComponent(descriptor: ModuleDescriptor, entry: string): Promise<ComponentType> {
  const exports = await loadExposed(descriptor, entry).catch((cause: unknown) => {
    throw new PageLoadError(`${entry} of ${descriptor.name} could not be loaded`, { cause });
  });
  const exportName = entry.replace(/^.*\/|\.tsx$/g, '');
  const component = exports?.[exportName];
  if (!component) throw new Error(`${entry} does not export ${exportName}`);
  return component as ComponentType;
}

/** A module's page. React remembers a failed lazy load, so each fetched descriptor gets its own. */
export function pageElement(descriptor: ModuleDescriptor, entry: string): ReactElement {
  const byEntry = elements.get(descriptor) ?? new Map<string, ReactElement>();
  elements.set(descriptor, byEntry);
  const known = byEntry.get(entry);
  if (known) return known;

  const Page = lazy(async () => ({ default: await loadComponent(descriptor, entry) }));
  const element = <Page />;
  byEntry.set(entry, element);
  return element;
}
