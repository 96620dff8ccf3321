import type { FastifyInstance, InjectOptions } from 'fastify';

type Fields = Record<string, unknown>;

/** Calls the API without a port. Paths are below /api/v1/. */
export function createTestClient(app: FastifyInstance, accessToken?: string) {
  async function send(method: string, path: string, options: InjectOptions = {}) {
    const reply = await app.inject({
      ...options,
      method: method as 'GET',
      url: `/api/v1/${path}`,
      headers: {
        ...(accessToken && { authorization: `Bearer ${accessToken}` }),
        ...options.headers,
      },
    });
    const isJson = String(reply.headers['content-type']).includes('json');
    const { statusCode: status, headers, cookies, rawPayload: bytes } = reply;
    return { status, headers, cookies, bytes, body: isJson ? reply.json() : reply.body };
  }

  function sendForm(method: string, path: string, fields: Fields) {
    const payload = new FormData();
    for (const [name, value] of Object.entries(fields)) {
      if (value !== undefined) payload.append(name, value instanceof Blob ? value : String(value));
    }
    return send(method, path, { payload });
  }

  return {
    send,
    sendForm,
    get: (path: string, query: Fields = {}) =>
      send('GET', path, { query: query as Record<string, string> }),
    post: (path: string, payload: object = {}) => send('POST', path, { payload }),
    put: (path: string, payload: object = {}) => send('PUT', path, { payload }),
    delete: (path: string, payload?: object) => send('DELETE', path, { payload }),
    postForm: (path: string, fields: Fields) => sendForm('POST', path, fields),
  };
}

export type TestClient = ReturnType<typeof createTestClient>;
