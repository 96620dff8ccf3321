export { expect } from '@playwright/test';
export { ADMIN_EMAIL, ADMIN_PASSWORD } from './administrator';
export { EXAMPLE_FIGURES, EXAMPLE_FILE, writeSubmittableExample } from './exampleFile';
export { test } from './fixtures';
export { Portal } from './Portal';
export { PortalApi } from './PortalApi';
export { spawnServer } from './serverProcess';
export { signIn, signOut } from './signIn';
export { choose } from './choose';
