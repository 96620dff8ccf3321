import path from 'node:path';
import { repoRoot } from '@amc-portal/tooling/system';

/** The invented sales that ship with the portal. */
export const EXAMPLE_FILE: string = path.join(
  repoRoot,
  'server/src/uploads/example/invented-sales.csv',
);
