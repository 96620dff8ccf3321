import { spawn } from 'node:child_process';
import { Portal } from './support/Portal';

async function runCypress(): Promise<void> {
  const portal = await Portal.start();
  const cypress = spawn(
    `cypress run --config-file cypress/cypress.config.ts --config baseUrl=${portal.url}`,
    {
      shell: true,
      stdio: 'inherit',
    },
  );
  const code = await new Promise<number | null>((resolve) => cypress.on('close', resolve));
  await portal.dispose();
  process.exitCode = code ?? 1;
}

void runCypress();
