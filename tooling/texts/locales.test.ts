import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { listWorkspaces } from '../commands/workspaces';
import { repoRoot } from '../system';
import {
  createKeyFinder,
  keysIn,
  listLocaleFolders,
  placeholdersOf,
  readTexts,
  stemOf,
} from './localeFiles';

const TRANSLATIONS = ['fr', 'es', 'ar'];
const folders = listLocaleFolders().map((folder) => ({
  ...folder,
  name: path.relative(repoRoot, folder.dir),
}));

describe.each(TRANSLATIONS)('%s', (language) => {
  test.each(folders)('$name has every key, no other, and the same placeholders', ({ dir }) => {
    const [english, texts] = [readTexts(dir, 'en'), readTexts(dir, language)];
    const sourceOf = (key) => english.get(key) ?? english.get(`${stemOf(key)}_other`);

    expect([...texts.keys()].sort()).toEqual(keysIn(language, english));
    expect(
      [...texts].filter(
        ([key, text]) =>
          !text || placeholdersOf(text).join() !== placeholdersOf(sourceOf(key)).join(),
      ),
    ).toEqual([]);
  });

  test('names every page and menu item', () => {
    const files = listWorkspaces()
      .map(({ dir }) => path.join(dir, 'module.json'))
      .filter(existsSync);
    const pages = files.flatMap((file) => JSON.parse(readFileSync(file, 'utf8')).pages);

    expect(
      pages.filter(({ title, menu }) => !title[language] || (menu && !menu.label[language])),
    ).toEqual([]);
  });
});

// A finding's key is its code and variant, which amc-core's own tests match with the texts.
test.each(folders.filter(({ name }) => !name.startsWith('amc-core')))(
  '$name has no unused key',
  ({ dir, source }) => {
    const isUsed = createKeyFinder(source);

    expect(
      [...readTexts(dir, 'en').keys()].filter((key) => !isUsed(key) && !isUsed(stemOf(key))),
    ).toEqual([]);
  },
);

test('tells a used key from an unused one', () => {
  const isUsed = createKeyFinder("t('title'); t(`states.${state}`); `${a}.${b}`");

  expect(['title', 'states.draft', 'purpose', 'tiles.did'].filter(isUsed)).toEqual([
    'title',
    'states.draft',
  ]);
});
