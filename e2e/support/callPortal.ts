import type { CallName, Failure, Reply } from '@amc-portal/shared-sdk/contract';

export interface CallParts {
  token?: string;
  id?: number;
  query?: Record<string, string>;
  body?: object;
  form?: Record<string, string | File>;
  headers?: Record<string, string>;
}

export interface Answer<Name extends CallName> {
  /** "200", a status with the portal's code ("503 disk_full"), or a proxy's bare status. */
  outcome: string;
  body: Reply<Name> & Partial<Failure>;
}

/** One call whose refusal is an answer to look at. `PortalApi` is for calls that must succeed. */
export async function callPortal<Name extends CallName>(
  { url }: { url: string },
  name: Name,
  { token, id, query, body, form, headers }: CallParts = {},
): Promise<Answer<Name>> {
  const [method, path = ''] = name.replace('{id}', String(id)).split(' ');
  const fields = new FormData();
  for (const [field, value] of Object.entries(form ?? {})) fields.set(field, value);
  const response = await fetch(`${url}/api/v1/${path}?${new URLSearchParams(query)}`, {
    method,
    body: form ? fields : body && JSON.stringify(body),
    headers: {
      ...(body && { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
  });
  const isJson = response.headers.get('content-type')?.includes('json');
  const text = await response.text();
  const reply = (isJson ? JSON.parse(text) : {}) as Answer<Name>['body'];
  const code = response.ok ? '' : (reply.code ?? '');
  return { outcome: `${response.status} ${code}`.trim(), body: reply };
}
