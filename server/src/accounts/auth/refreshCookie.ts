import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { REFRESH_LIFE_MS } from './sessions';

const NAME = 'refresh_token';

// The Origin header shows HTTPS behind a proxy whose own headers are not trusted.
function attributes({ protocol, headers }: FastifyRequest): CookieSerializeOptions {
  const secure = protocol === 'https' || Boolean(headers.origin?.startsWith('https:'));
  return { path: '/', httpOnly: true, sameSite: 'lax', secure };
}

export function readRefreshCookie(request: FastifyRequest): string | undefined {
  return request.cookies[NAME];
}

export function setRefreshCookie(reply: FastifyReply, token: string): void {
  void reply.setCookie(NAME, token, {
    ...attributes(reply.request),
    maxAge: REFRESH_LIFE_MS / 1000,
  });
}

export function clearRefreshCookie(reply: FastifyReply): void {
  void reply.clearCookie(NAME, attributes(reply.request));
}
