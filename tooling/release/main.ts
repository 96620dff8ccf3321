// `release FOLDER` or `rollback FOLDER`, for the module in the working directory.
import path from 'node:path';
import { runScript } from '../system/runScript';
import { release } from './release';
import { rollback } from './rollback';

runScript(() => {
  const [name = '', folder, ...extra] = process.argv.slice(2);
  const command = { release, rollback }[name];
  if (!command || !folder || folder.startsWith('-') || extra.length > 0) {
    throw new Error(`Usage: npm run ${name} -w ${path.basename(process.cwd())} -- FOLDER`);
  }
  // npm runs this in the module's folder, and keeps the user's own in INIT_CWD.
  console.log(command(process.cwd(), path.resolve(process.env.INIT_CWD ?? '.', folder)));
});
