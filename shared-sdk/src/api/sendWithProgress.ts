interface ProgressRequest {
  method: string;
  headers: Record<string, string | undefined>;
  body: FormData | undefined;
  signal: AbortSignal | undefined;
  onProgress: (share: number) => void;
}

/** `fetch` can tell an upload's progress only over HTTP/2, and not in every browser. */
export function sendWithProgress(url: string, request: ProgressRequest): Promise<Response> {
  const { method, headers, body, signal, onProgress } = request;
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const xhr = new XMLHttpRequest();
    xhr.open(method, url);
    xhr.withCredentials = true;
    for (const [name, value] of Object.entries(headers)) {
      if (value) xhr.setRequestHeader(name, value);
    }
    xhr.upload.onprogress = ({ loaded, total }): void => onProgress(total ? loaded / total : 0);
    xhr.onload = (): void =>
      resolve(new Response(xhr.responseText || null, { status: xhr.status }));
    xhr.onerror = (): void => reject(new TypeError('No reply came'));
    signal?.addEventListener('abort', () => {
      xhr.abort();
      reject(new DOMException('Cancelled', 'AbortError'));
    });
    xhr.send(body);
  });
}
