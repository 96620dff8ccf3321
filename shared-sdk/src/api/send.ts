import ky from 'ky';
import type { CallName, Failure } from '../contract';
import { ATTEMPT_HEADER, JOB_HEADER, LINK_HEADER } from '../contract/limits';
import { i18n } from '../texts/i18n';
import { sdkText } from '../texts/sdkTexts';
import { ApiFailure } from './ApiFailure';
import type { RequestParts } from './callOptions';
import { encodeForm, encodePath, encodeQuery } from './encode';
import { sendWithProgress } from './sendWithProgress';

const READ_TIMEOUT_MS = 60_000;

let apiAddress = '/api/v1/';

export function setApiAddress(address: string): void {
  apiAddress = address.endsWith('/') ? address : `${address}/`;
}

async function readFailure(response: Response): Promise<ApiFailure> {
  // A proxy in front of the server may answer with a page of its own.
  const body = (await response.json().catch(() => null)) as Partial<Failure> | null;
  return new ApiFailure(response.status, {
    ...body,
    code: body?.code ?? 'unknown',
    message: body?.message || sdkText('failure.unknown'),
  });
}

/** `onLine` only explains a failure: a browser without a network still reaches its own machine. */
export function unreachable(): ApiFailure {
  const code = navigator.onLine ? 'unreachable' : 'offline';
  return new ApiFailure(0, { code, message: sdkText(`failure.${code}`) });
}

/** Makes one attempt at a call, and throws an `ApiFailure` unless it succeeds. */
export async function send(name: CallName, parts: RequestParts, token?: string): Promise<Response> {
  const [method = '', path = ''] = name.split(' ');
  const url = new URL(apiAddress + encodePath(path, parts.params), window.location.href);
  url.search = encodeQuery(parts.query);

  const { signal, onProgress } = parts;
  const request = {
    method,
    body: parts.form && encodeForm(parts.form),
    headers: {
      'accept-language': i18n.language,
      authorization: token && `Bearer ${token}`,
      [LINK_HEADER]: parts.link,
      [ATTEMPT_HEADER]: parts.attemptKey,
      [JOB_HEADER]: parts.jobId,
    },
    signal,
  };
  const sending = onProgress
    ? sendWithProgress(url.href, { ...request, onProgress })
    : ky(url.href, {
        ...request,
        json: parts.body,
        credentials: 'include',
        // Giving up on a change would report a failure while the server goes on to store it.
        timeout: method === 'GET' ? READ_TIMEOUT_MS : false,
        retry: 0,
        throwHttpErrors: false,
      });
  const response = await sending.catch((error: unknown) => {
    if (parts.signal?.aborted) throw error;
    throw unreachable();
  });
  if (!response.ok) throw await readFailure(response);
  return response;
}
