// Serves the module in the working directory from source, and all else from a running portal.
import path from 'node:path';
import { runScript } from '../system/runScript';
import { modulePath, servedModule, startDevServer } from './devServer';
import { portalWithModule } from './portalWithModule';

function portalOrigin(address = 'http://127.0.0.1:3000'): string {
  if (/^https?:/.test(address) && URL.canParse(address)) return new URL(address).origin;
  throw new Error(`"${address}" is not a portal's address, such as https://amc.example.org.`);
}

runScript(async () => {
  const portal = portalOrigin(process.argv[2]);
  const name = path.basename(process.cwd());
  const module = { name, url: modulePath(name) };
  // Says at once that the portal is not there, and not after the build.
  await portalWithModule(portal, module);

  console.log(`Serving ${name} from source, and all else from ${portal}`);
  await startDevServer([servedModule(process.cwd())], {
    port: 3001,
    proxy: [{ context: ['**', `!${module.url}**`], target: portal, changeOrigin: true }],
    setupMiddlewares: (middlewares, { app }) => {
      app?.get('/portal.json', (_request, response, next) => {
        portalWithModule(portal, module).then((file) => response.json(file), next);
      });
      return middlewares;
    },
  });
});
