import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGE_CODES } from '@amc-portal/shared-sdk/contract';
import { codeNames } from './codeNames';

const PAGES = {
  status: ['shared-sdk/src/ui', 'status'],
  entry_status: ['mf-data-entry/src/entries', 'states'],
  entry_sector: ['mf-data-entry/src/entries', 'sectors'],
  user_state: ['mf-administration/src/users', 'states'],
  sector: ['mf-data-entry/src/rows', 'sectors'],
  level: ['mf-data-entry/src/rows', 'levels'],
  upload_mode: ['mf-data-entry/src/rows', 'uploads.modes'],
  source_kind: ['mf-data-entry/src/sources', 'kinds'],
  tier: ['mf-data-entry/src/sources', 'tiers'],
  rhythm: ['mf-data-entry/src/sources', 'rhythms'],
  brand_scope: ['mf-data-entry/src/brands', 'scopes'],
  table: ['mf-reference-tables/src', 'tables'],
  table_choice: ['mf-reference-tables/src', 'choices'],
  table_field: ['mf-reference-tables/src', 'fields'],
  route: ['mf-analytics/src/comparison', 'routes'],
  cause: ['shared-sdk/src/ui', 'findings.causes'],
  permission: ['mf-administration/src/roles', 'singles'],
  permission_area: ['mf-administration/src/roles', 'areas'],
  permission_action: ['mf-administration/src/roles', 'actions'],
};

it.each(LANGUAGE_CODES)('searches for the very words that the pages show, in %s', (language) => {
  for (const [group, [folder, path]] of Object.entries(PAGES)) {
    const texts = JSON.parse(
      readFileSync(join(__dirname, '../../../..', `${folder}/locales/${language}.json`), 'utf8'),
    );
    const shown = path.split('.').reduce((inner, key) => inner[key], texts);
    expect(shown).toMatchObject(Object.fromEntries(codeNames(group, language)));
  }
});
