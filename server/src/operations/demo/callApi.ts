import type { Calls } from '@amc-portal/shared-sdk/contract';
import type { FastifyInstance } from 'fastify';

type PostCall = Extract<keyof Calls, `POST ${string}`>;
export type Post = (call: PostCall, payload: object) => Promise<unknown>;

/** Calls the API without a port, so that the demo meets every check that a user meets. */
export function postTo(app: FastifyInstance, accessToken?: string): Post {
  return async (call, payload) => {
    const reply = await app.inject({
      method: 'POST',
      url: call.replace('POST ', '/api/v1/'),
      headers: accessToken ? { authorization: `Bearer ${accessToken}` } : {},
      payload,
    });
    if (reply.statusCode >= 400) throw new Error(`${call} refused the demo: ${reply.body}`);
    return reply.json<unknown>();
  };
}
