import type { CallName, Failure, Reply } from '../contract';

export interface SeenRequest {
  query: Record<string, string>;
  /** The JSON body, or the fields of a form. */
  body: Record<string, unknown>;
  signal: AbortSignal;
}

type Answer<Name extends CallName> = Reply<Name> | Response;

export type ApiReplies = {
  [Name in CallName]?:
    | Answer<Name>
    | ((request: SeenRequest) => Answer<Name> | Promise<Answer<Name>>);
};

/** A reply that fails. */
export function failure(status: number, body: Partial<Failure> = {}): Response {
  return Response.json({ message: 'Failed', code: 'failed', ...body }, { status });
}

function isCall(name: string, request: Request): boolean {
  const path = new URL(request.url).pathname.replace('/api/v1/', '');
  const pattern = new RegExp(`^${name.replace(/\{\w+\}/g, '[^/]+')}$`);
  return pattern.test(`${request.method} ${path}`);
}

async function readBody(request: Request): Promise<SeenRequest['body']> {
  const type = request.headers.get('content-type') ?? '';
  if (type.includes('multipart')) return Object.fromEntries(await request.formData());
  return type.includes('json') ? request.json() : {};
}

/** Hands a call with progress to `fetch`, and reports half of it as sent until the reply comes. */
class FakeXhr {
  readonly upload: { onprogress?: (event: { loaded: number; total: number }) => void } = {};
  onload?: () => void;
  onerror?: () => void;
  status = 0;
  responseText = '';
  readonly #stop = new AbortController();
  readonly #headers = new Headers();
  #call = { method: '', url: '' };

  open(method: string, url: string): void {
    this.#call = { method, url };
  }

  setRequestHeader(name: string, value: string): void {
    this.#headers.set(name, value);
  }

  abort(): void {
    this.#stop.abort();
  }

  send(body: FormData): void {
    const { method, url } = this.#call;
    this.upload.onprogress?.({ loaded: 1, total: 2 });
    fetch(url, { method, body, headers: this.#headers, signal: this.#stop.signal })
      .then(async (response) => {
        this.status = response.status;
        this.responseText = await response.text();
        this.onload?.();
      })
      .catch(() => this.onerror?.());
  }
}

/** Stands in for the network, below the real client. Returns the requests that a call has had. */
export function fakeApi(replies: ApiReplies): (name: CallName) => SeenRequest[] {
  const seen: { name: string; request: SeenRequest }[] = [];

  globalThis.XMLHttpRequest = FakeXhr as unknown as typeof XMLHttpRequest;
  globalThis.fetch = async (input, init): Promise<Response> => {
    const sent = input instanceof Request ? input : new Request(input, init);
    const [name, reply] = Object.entries(replies).find(([key]) => isCall(key, sent)) ?? [];
    if (!name) return failure(400, { message: `No test reply for ${sent.method} ${sent.url}` });

    const query = Object.fromEntries(new URL(sent.url).searchParams);
    const request = { query, body: await readBody(sent.clone()), signal: sent.signal };
    seen.push({ name, request });
    const answer: unknown = typeof reply === 'function' ? await reply(request) : reply;
    return answer instanceof Response ? answer.clone() : Response.json(answer);
  };

  return (name) => seen.filter((call) => call.name === name).map((call) => call.request);
}
