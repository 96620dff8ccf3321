import { SIGNED_OUT_COOKIE } from '@amc-portal/shared-sdk/contract';
import type { CookieSerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { IDLE_LIFE_MS } from './sessions';

const NAME = 'refresh_token';

// The Origin header shows HTTPS behind a proxy whose own headers are not trusted.
function attributes({ protocol, headers }: FastifyRequest): CookieSerializeOptions {
  const secure = protocol === 'https' || Boolean(headers.origin?.startsWith('https:'));
  return { path: '/', httpOnly: true, sameSite: 'lax', secure };
}

export function readRefreshCookie(request: FastifyRequest): string | undefined {
  return request.cookies[NAME];
}

/** A page cannot remove the refresh cookie, so a logout without a network marks it as given up. */
export function hasSignedOut(request: FastifyRequest): boolean {
  return Boolean(request.cookies[SIGNED_OUT_COOKIE]);
}

export function setRefreshCookie(reply: FastifyReply, token: string): void {
  void reply.setCookie(NAME, token, {
    ...attributes(reply.request),
    maxAge: IDLE_LIFE_MS / 1000,
  });
}

export function clearRefreshCookie(reply: FastifyReply): void {
  void reply.clearCookie(NAME, attributes(reply.request));
}
