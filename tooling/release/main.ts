// `release FOLDER [PORTAL]` or `rollback FOLDER [PORTAL]`, for the module in the working directory.
import path from 'node:path';
import { runScript } from '../system/runScript';
import { askApi } from './assertApiFits';
import { release } from './release';
import { rollback } from './rollback';

runScript(async () => {
  const [name = '', folder, portal, ...extra] = process.argv.slice(2);
  const command = { release, rollback }[name];
  if (!command || !folder || folder.startsWith('-') || extra.length > 0) {
    throw new Error(
      `Usage: npm run ${name} -w ${path.basename(process.cwd())} -- FOLDER [PORTAL_URL]`,
    );
  }
  const api = portal === undefined ? undefined : await askApi(portal);
  // npm runs this in the module's folder, and keeps the user's own in INIT_CWD.
  console.log(command(process.cwd(), path.resolve(process.env.INIT_CWD ?? '.', folder), api));
});
