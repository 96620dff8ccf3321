import helmet from '@fastify/helmet';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { API_PREFIX } from '../../platform';
import type { Settings } from '../../platform';
import { contentSecurityPolicy } from './contentSecurityPolicy';
import type { CurrentPortal } from './currentPortal';

const API_POLICY = contentSecurityPolicy({ modules: [] });

/** Lets the listed sites load their modules from this server. */
function shareModules(reply: FastifyReply, allowedOrigins: string[]): void {
  const { origin } = reply.request.headers;
  // A script tag sends no Origin, so it cannot be allowed site by site. A descriptor can.
  void reply.header('cross-origin-resource-policy', 'cross-origin').header('vary', 'origin');
  if (origin && allowedOrigins.includes(origin)) {
    void reply.header('access-control-allow-origin', origin);
  }
}

export async function addSecurityHeaders(
  app: FastifyInstance,
  settings: Settings,
  portal: CurrentPortal,
): Promise<void> {
  await app.register(helmet, {
    contentSecurityPolicy: false,
    frameguard: { action: 'deny' },
    strictTransportSecurity: settings.publicUrl.startsWith('https:'),
  });
  app.addHook('onRequest', ({ url }, reply, done) => {
    const file = url.startsWith(API_PREFIX) ? undefined : portal();
    void reply.header('content-security-policy', file ? contentSecurityPolicy(file) : API_POLICY);
    if (file?.allowedOrigins?.length && url.startsWith('/modules/')) {
      shareModules(reply, file.allowedOrigins);
    }
    done();
  });
}
