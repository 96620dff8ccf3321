import { findChromium } from '@amc-portal/tooling/system';
import { defineConfig } from '@playwright/test';

// A test's pages live for seconds: too short for V8's slowest optimiser, or an early collection, to pay.
const V8_FLAGS =
  '--js-flags=--no-turbofan --min-semi-space-size=32 --initial-old-space-size=512 --no-flush-bytecode';

export default defineConfig({
  testDir: 'journeys',
  fullyParallel: true,
  // One more than CI has cores, since a journey often waits.
  workers: 3,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    locale: 'en-GB',
    viewport: { width: 1366, height: 900 },
    contextOptions: { reducedMotion: 'reduce' },
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath: findChromium(),
      args: ['--disable-gpu', '--disable-quic', V8_FLAGS],
    },
  },
});
