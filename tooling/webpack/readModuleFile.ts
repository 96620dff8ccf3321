import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { MENU_GROUPS, MENU_ICONS, type ModuleDescriptor } from '@amc-portal/shared-sdk/descriptor';
import { PERMISSIONS } from '@amc-portal/shared-sdk/permissions';
import semver from 'semver';
import { z } from 'zod';

const localText = z.object({ en: z.string().min(1) }).catchall(z.string().min(1));

const menuPlace = z.strictObject({
  group: z.enum(MENU_GROUPS),
  order: z.number(),
  icon: z.enum(MENU_ICONS),
  label: localText,
});

const page = z
  .strictObject({
    path: z.string().startsWith('/'),
    entry: z.string().regex(/^\.\/src\/.+\.tsx$/),
    title: localText,
    access: z.union([z.literal('public'), z.array(z.enum([...PERMISSIONS, 'own_hospital']))], {
      error: 'Must be "public" or a list of known permission codes',
    }),
    layout: z.enum(['auth', 'app']),
    menu: menuPlace.optional(),
  })
  .refine(({ access, layout }) => (access === 'public') === (layout === 'auth'), {
    error: 'Public pages take the "auth" layout, and all others "app"',
  })
  .refine(({ menu, path }) => !menu || !path.includes(':'), {
    error: 'A path with a parameter cannot be in the menu',
  });

const moduleFile = z.strictObject({
  name: z.string().regex(/^mf-[a-z0-9-]+$/),
  shell: z.string().refine((range) => semver.validRange(range), 'Must be a semver range'),
  pages: z
    .array(page)
    .min(1)
    .refine((pages) => new Set(pages.map(({ path }) => path)).size === pages.length, {
      error: 'Two pages have the same path',
    }),
});

/** Reads and checks the module.json in a module's folder. */
export function readModuleFile(
  folder: string,
): Omit<ModuleDescriptor, 'version' | 'api' | 'entry'> {
  const file = path.join(folder, 'module.json');
  const { data, error } = moduleFile.safeParse(JSON.parse(readFileSync(file, 'utf8')));
  if (error) throw new Error(`${file} is not valid:\n${z.prettifyError(error)}`);
  if (data.name !== path.basename(folder)) {
    throw new Error(`${file} must give the name of its folder, not ${data.name}`);
  }
  const missing = data.pages.find(({ entry }) => !existsSync(path.join(folder, entry)));
  if (missing) throw new Error(`${file} names ${missing.entry}, which does not exist`);
  return data;
}
