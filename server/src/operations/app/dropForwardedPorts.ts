import type { FastifyInstance } from 'fastify';

const WITH_PORT = /^(?:\[(.+)\](?::\d+)?|([\d.]+):\d+)$/;

/**
 * Some gateways, such as Azure's, write `192.0.2.1:50123` or `[2001:db8::1]:50123`. Fastify would
 * take neither for an address, be it a user's or a trusted proxy's.
 */
export function dropForwardedPorts(app: FastifyInstance): void {
  app.addHook('onRequest', ({ raw: { headers } }, _reply, done) => {
    const hops = headers['x-forwarded-for'];
    if (typeof hops === 'string') {
      headers['x-forwarded-for'] = hops
        .split(',')
        .map((hop) => hop.trim().replace(WITH_PORT, '$1$2'))
        .join(',');
    }
    done();
  });
}
