import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { ApiError } from '../../platform';
import type { Settings } from '../../platform';
import { builtModules } from './builtModules';
import { CACHE_FOR_EVER, CHECK_EACH_TIME } from './caching';
import type { CurrentPortal } from './currentPortal';
import { BRANDING } from './portalFile';

const HASHED_NAME = /[.-][0-9a-f]{8,}\.[\w.]+$/;
const FILE_OR_API_PATH = /^\/(api|modules)\/|\.\w+$/;

function setCaching(reply: FastifyReply, path: string): void {
  const policy = HASHED_NAME.test(path) ? CACHE_FOR_EVER : CHECK_EACH_TIME;
  void reply.header('cache-control', policy);
}

/** Serves the built shell at `/`, each module at `/modules/<name>/`, portal.json and its logos. */
export async function hostWeb(
  app: FastifyInstance,
  webRoot: string,
  { portalJson }: Settings,
  portal: CurrentPortal,
): Promise<void> {
  const serve = (root: string, prefix: string): PromiseLike<unknown> =>
    app.register(fastifyStatic, {
      root,
      prefix,
      decorateReply: prefix === '/',
      preCompressed: true,
      dotfiles: 'ignore',
      cacheControl: false,
      setHeaders: setCaching,
      suppressWarning: true,
      allowedPath: (path) => !path.startsWith('/api/'),
    });

  await serve(join(webRoot, 'shell/dist'), '/');
  for (const { name, url } of builtModules(webRoot)) await serve(join(webRoot, name, 'dist'), url);
  if (portalJson) await serve(join(dirname(portalJson), BRANDING), `/${BRANDING}/`);

  app.get('/portal.json', { schema: { hide: true } }, (_request, reply) =>
    reply.header('cache-control', CHECK_EACH_TIME).send(portal()),
  );

  app.setNotFoundHandler((request, reply) => {
    const [path = ''] = request.url.split('?');
    const isPage = ['GET', 'HEAD'].includes(request.method) && !FILE_OR_API_PATH.test(path);
    if (!isPage || !existsSync(join(webRoot, 'shell/dist/index.html'))) {
      throw new ApiError(404, 'not_found');
    }
    // Fastify would await a returned reply, whose listeners then reach Node's warning of a leak.
    void reply.sendFile('index.html');
  });
}
