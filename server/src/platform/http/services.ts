import type { Database } from '../database/database';
import type { Settings } from '../settings/settings';
import type { Workers } from '../workers/pool';

export interface Paths {
  /** The built server: its worker and its assets. */
  buildDir: string;
  /** The folder that holds shell/ and each mf-…/. */
  webRoot: string;
}

/** What the routes work with. */
export interface Services {
  settings: Settings;
  paths: Paths;
  database: Database;
  workers: Workers;
}
