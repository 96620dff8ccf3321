import { Argument, Command } from 'commander';
import { loadSecret, readSettings } from '../../platform';
import type { Paths, Settings } from '../../platform';
import { assertPortalExists, connect } from '../app/connect';
import { readDemoSettings } from '../demo/prepareDemo';
import { runSiteCommand, SITE_USAGE } from '../hosting/siteCommand';
import { VERSION } from '../system/version';
import { backup, restore } from './backupCommands';
import { resetPassword } from './resetPassword';
import { forgetSecret } from './secretCommands';
import { checkStart, serve } from './serve';
import { serveDemo } from './serveDemo';

const SETTINGS_HELP = `
Settings are environment variables. docs/settings.md, in the package, has them all.
  PORT, HOST    where to listen (3000, 127.0.0.1)
  AMC_DATA_DIR  the folder of the SQLite database (./data)
  DATABASE_URL  a PostgreSQL database to use instead`;

function settings(): Settings {
  return readSettings(process.env);
}

async function check(mode?: 'demo'): Promise<void> {
  // The demo's folder must not exist before it is filled.
  if (mode) return checkStart(readDemoSettings(process.env));
  await checkStart(settings());
  await (await connect(settings())).close();
}

async function printNewPassword(email: string = settings().adminEmail): Promise<void> {
  await assertPortalExists(settings());
  loadSecret(settings());
  const database = await connect(settings());
  console.log(await resetPassword(database, email).finally(() => database.close()));
}

/** It throws a CommanderError, already printed, for help, the version and wrong arguments. */
export function createProgram(paths: Paths): Command {
  const program = new Command('amc-portal')
    .description('Turns medicine sales into antimicrobial consumption figures.')
    .version(VERSION, '-v, --version')
    .allowExcessArguments(false)
    .enablePositionalOptions()
    .showHelpAfterError('Add --help to see the usage.')
    .addHelpText('afterAll', ({ command }) => (command.name() === 'site' ? '' : SETTINGS_HELP))
    .exitOverride();

  program
    .command('serve')
    .description('run the portal (the default)')
    .action(() => serve(settings(), paths));
  program
    .command('demo')
    .description('run the portal on invented data, kept in AMC_DATA_DIR/demo')
    .action(() => serveDemo(readDemoSettings(process.env), paths));
  program
    .command('backup')
    .description('save the database and its uploads, even while the portal runs')
    .argument('<file>', 'the file to write, which must not exist')
    .action(async (file: string) => console.log(await backup(settings(), file)));
  program
    .command('restore')
    .description('load a backup into an empty SQLite or PostgreSQL database')
    .argument('<file>', 'a file that backup wrote')
    .action(async (file: string) => console.log(await restore(settings(), file)));
  program
    .command('reset-password')
    .description('print a new password for a user, end their sign-ins, and lift their second step')
    .argument('[email]', "the user's e-mail address (default: AMC_ADMIN_EMAIL)")
    .action(printNewPassword);
  program
    .command('forget-secret')
    .description('let the portal start with a new secret, when its own is lost')
    .action(async () => console.log(await forgetSecret(settings())));
  program
    .command('site')
    .description('assemble a static site that hosts some of the modules')
    .configureHelp({ formatHelp: () => `${SITE_USAGE}\n` })
    // It reads its own options.
    .allowUnknownOption()
    .allowExcessArguments()
    .action(async (_options, { args }: Command) => console.log(await runSiteCommand(args, paths)));
  program
    .command('check')
    .description('try the settings, the port and the database, and stop')
    .addArgument(new Argument('[mode]', 'check for the demo instead').choices(['demo']))
    .action(check);
  return program;
}
