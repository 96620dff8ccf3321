import { LINK_HEADER } from '@amc-portal/shared-sdk/contract';
import cookie from '@fastify/cookie';
import multipart from '@fastify/multipart';
import swagger from '@fastify/swagger';
import type { FastifyInstance, FastifyServerOptions } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { handleError } from './handleError';
import { API_PREFIX } from './router';
import { takeTurns } from './takeTurns';
import { serializeWithZod, validateWithZod } from './validation';

/** Given to Fastify as it is made, so that it never loads its own compilers. Its types know only those. */
export const ZOD_SCHEMAS = {
  compilersFactory: {
    buildValidator: () => validateWithZod,
    buildSerializer: () => serializeWithZod,
  },
} as unknown as FastifyServerOptions['schemaController'];

/** Stops the start if an API route was added without a guard. */
function insistOnGuards(app: FastifyInstance): void {
  app.addHook('onRoute', ({ url, schema = {} }) => {
    if (url.startsWith(API_PREFIX) && !('x-permission' in schema)) {
      throw new Error(`${url} declares no permission`);
    }
  });
}

/** Many clients send the JSON content type with no body at all. */
function acceptEmptyJson(app: FastifyInstance): void {
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeContentTypeParser('application/json');
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') done(null, {});
    else void parseJson(request, body as string, done);
  });
}

export async function setUpApi(app: FastifyInstance, version: string): Promise<void> {
  app.setErrorHandler(handleError);
  insistOnGuards(app);
  acceptEmptyJson(app);
  const inTurn = takeTurns();
  app.addHook('onRequest', (_request, _reply, done) => inTurn(done));
  await app.register(cookie);
  await app.register(multipart, { throwFileSizeLimit: false });
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'AMC Portal', version },
      components: {
        securitySchemes: {
          bearer: { type: 'http', scheme: 'bearer' },
          link: { type: 'apiKey', in: 'header', name: LINK_HEADER },
        },
      },
    },
    transform: jsonSchemaTransform,
  });

  // The path only: a query may hold what a user searched for.
  app.addHook('onResponse', (request, reply, done) => {
    const [path = ''] = request.url.split('?');
    if (path.startsWith(API_PREFIX)) {
      const { method, ip } = request;
      const durationMs = Math.round(reply.elapsedTime);
      request.log.info({ method, path, status: reply.statusCode, durationMs, ip }, 'request');
    }
    done();
  });
}
