import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { ApiError } from '../http/ApiError';
import { API_PREFIX } from '../http/router';

const HASHED_NAME = /[.-][0-9a-f]{8,}\.[\w.]+$/;
const FILE_OR_API_PATH = /^\/(api|modules)\/|\.\w+$/;

function moduleNames(webRoot: string): string[] {
  return readdirSync(webRoot).filter(
    (name) => name.startsWith('mf-') && existsSync(join(webRoot, name, 'module.json')),
  );
}

/** A file named after its content never changes. Manifests and the page are checked each time. */
function setCaching(reply: FastifyReply, path: string): void {
  const policy = HASHED_NAME.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache';
  void reply.header('cache-control', policy);
}

/** Serves the built shell at `/`, each module at `/modules/<name>/`, and the list of them. */
export async function hostWeb(app: FastifyInstance, webRoot: string): Promise<void> {
  const serve = (name: string, prefix: string): PromiseLike<unknown> =>
    app.register(fastifyStatic, {
      root: join(webRoot, name, 'dist'),
      prefix,
      decorateReply: name === 'shell',
      preCompressed: true,
      cacheControl: false,
      setHeaders: setCaching,
      suppressWarning: true,
      allowedPath: (path) => !path.startsWith('/api/'),
    });

  const modules = moduleNames(webRoot).map((name) => ({ name, url: `/modules/${name}/` }));
  await serve('shell', '/');
  for (const { name, url } of modules) await serve(name, url);

  app.get('/portal.json', { schema: { hide: true } }, (_request, reply) =>
    reply
      .header('cache-control', 'no-cache')
      .send({ api: API_PREFIX, modules, branding: { logos: [] } }),
  );

  app.setNotFoundHandler((request, reply) => {
    const [path = ''] = request.url.split('?');
    const isPage = ['GET', 'HEAD'].includes(request.method) && !FILE_OR_API_PATH.test(path);
    if (isPage && existsSync(join(webRoot, 'shell/dist/index.html'))) {
      return reply.sendFile('index.html');
    }
    throw new ApiError(404, 'not_found');
  });
}
