import type { FastifyRequest } from 'fastify';
import type { Translator } from '../../platform';
import type { Visitor } from './admit';
import { deviceOf } from './device';
import { hasSignedOut, readRefreshCookie } from './refreshCookie';

export function visitorOf({ request, t }: { request: FastifyRequest; t: Translator }): Visitor {
  const earlier = { refresh: readRefreshCookie(request), isSignedOut: hasSignedOut(request) };
  return { ...deviceOf(request), t, earlier };
}
