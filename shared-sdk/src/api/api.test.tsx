import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { act, render, renderHook, screen, waitFor } from '@testing-library/react';
import { toast as sonner } from 'sonner';
import {
  api,
  AppProviders,
  createQueryClient,
  download,
  setApiAddress,
  signIn,
  signOut,
  useApiMutation,
  useApiQuery,
  useSessionStore,
} from '../index';
import { readAccessToken } from '../session/accessToken';
import { encodePath, encodeQuery } from './encode';

interface Seen {
  url: string;
  headers: Record<string, unknown>;
  body: string;
}
type Answer = [status: number, body?: unknown, headers?: Record<string, string>];

const PROFILE = 'GET auth/userprofile-detail/';
const EXPIRED = 'Your session has expired. Please log in again.';
const REFUSED: Answer = [401, { code: 'not_signed_in', message: 'Sign in.' }];

let seen: Seen[];
let answer: (request: Seen) => Answer | Promise<Answer>;

const server = createServer(async (request, response) => {
  let body = '';
  for await (const chunk of request) body += chunk;
  const call = { url: request.url ?? '', headers: request.headers, body };
  seen.push(call);
  const [status, reply = {}, headers] = await answer(call);
  response.writeHead(status, { ...headers, connection: 'close' });
  response.end(typeof reply === 'string' ? reply : JSON.stringify(reply));
});

const isRenewal = ({ url }: Seen) => url.endsWith('token-refresh/');

function acceptOnlyRenewed(renew: () => Answer | Promise<Answer>) {
  answer = (request) => {
    if (isRenewal(request)) return renew();
    if (request.url.endsWith('logout/')) return [200, { message: 'Bye' }];
    return request.headers.authorization === 'Bearer renewed' ? [200, { results: [] }] : REFUSED;
  };
}

function Watcher() {
  return <p>{useApiQuery(PROFILE, {}).status}</p>;
}

function renderWatchers() {
  render(
    <>
      <Watcher />
      <Watcher />
    </>,
    { wrapper: AppProviders },
  );
}

beforeAll(async () => {
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  setApiAddress(`http://127.0.0.1:${(server.address() as AddressInfo).port}/api/v1/`);
});
afterAll(() => new Promise((resolve) => server.close(resolve)));
beforeEach(() => {
  seen = [];
  answer = () => [200];
  sonner.dismiss();
  signIn({ access: 'first' });
});
afterEach(() => jest.restoreAllMocks());

describe('requests', () => {
  test('carry the token and the language, and drop empty values', async () => {
    await api('GET aggregate-data/example-file/', { query: { country: '' } });
    expect(seen[0]).toMatchObject({
      url: '/api/v1/aggregate-data/example-file/',
      headers: { authorization: 'Bearer first', 'accept-language': 'en' },
    });
  });

  test('keep zero and false, join lists with commas, and escape path parameters', () => {
    const query = { a: 0, b: false, c: null, d: [], years: [2022, 2023], search: 'a&b' };
    expect(encodeQuery(query)).toBe('a=0&b=false&years=2022%2C2023&search=a%26b');
    expect(encodePath('detail/{id}/', { id: 'a/b' })).toBe('detail/a%2Fb/');
  });

  test('are sent although the browser has no network, which only explains a failure', async () => {
    jest.spyOn(navigator, 'onLine', 'get').mockReturnValue(false);
    await expect(api(PROFILE)).resolves.toEqual({});
    jest.spyOn(globalThis, 'fetch').mockRejectedValue(new TypeError('Failed to fetch'));
    await expect(api(PROFILE)).rejects.toMatchObject({ code: 'offline', message: 'No Internet' });
  });

  test("fail with the server's field errors and findings", async () => {
    const failure = { code: 'invalid', message: 'No', errors: { year: ['Late'] }, findings: [] };
    answer = () => [422, failure];
    await expect(api(PROFILE)).rejects.toMatchObject({ status: 422, ...failure });
  });

  test.each([
    ['attachment; filename="a b.csv"', 'a b.csv'],
    [`attachment; filename="?.csv"; filename*=UTF-8''%D8%A8.csv`, 'ب.csv'],
    ['attachment', 'data.csv'],
  ])('save a download with %s as %s', async (disposition, fileName) => {
    answer = () => [200, 'a,b', { 'content-disposition': disposition }];
    const click = jest.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation();
    await download('GET aggregate-data/example-file/');
    expect(click.mock.contexts[0]).toHaveAttribute('download', fileName);
  });
});

describe('renewal', () => {
  test('is shared by calls that are refused together', async () => {
    acceptOnlyRenewed(() => [200, { access: 'renewed' }]);
    await Promise.all([api(PROFILE), api(PROFILE), api(PROFILE)]);
    expect(seen.filter(isRenewal)).toHaveLength(1);
    expect(readAccessToken()).toBe('renewed');
  });

  test('sends an upload again, whole', async () => {
    acceptOnlyRenewed(() => [200, { access: 'renewed' }]);
    const form = { aggregated_file: new File(['one,two'], 'sales.csv'), country: 'NPL' };
    await api('POST aggregate-data/create/', { form });
    expect(seen.at(-1)?.body).toMatch(/filename="sales.csv".*one,two.*NPL/s);
  });

  test('is not tried for a wrong password', async () => {
    answer = () => REFUSED;
    const login = api('POST auth/user-login/', { body: { email: 'a@example.org', password: 'x' } });
    await expect(login).rejects.toMatchObject({ message: 'Sign in.' });
    expect(seen.map(({ headers }) => headers.authorization)).toEqual([undefined]);
  });

  test.each<[string, Answer]>([
    ['it is refused', REFUSED],
    ['its token is refused too', [200, { access: 'useless' }]],
  ])('ends the sign-in if %s, and says so once', async (_, renewal) => {
    acceptOnlyRenewed(() => renewal);
    render(null, { wrapper: AppProviders });
    await act(() => Promise.allSettled([api(PROFILE), api(PROFILE)]));
    expect(await screen.findAllByText(EXPIRED)).toHaveLength(1);
    expect(seen.filter(isRenewal)).toHaveLength(1);
    expect(readAccessToken()).toBeUndefined();
  });

  test('keeps the sign-in when the server is merely down', async () => {
    acceptOnlyRenewed(() => [503]);
    await expect(api(PROFILE)).rejects.toMatchObject({ status: 503 });
    expect(useSessionStore.getState().hasToken).toBe(true);
  });

  test.each([undefined, 'next-user'])(
    'that ends after a logout leaves the token %s',
    async (next) => {
      acceptOnlyRenewed(async () => {
        await signOut();
        if (next) signIn({ access: next });
        return [200, { access: 'renewed' }];
      });
      await expect(api(PROFILE)).rejects.toMatchObject({ status: 401 });
      expect(readAccessToken()).toBe(next);
      expect(seen.filter(({ url }) => url.includes('userprofile'))).toHaveLength(1);
    },
  );
});

describe('hooks', () => {
  test.each<[...Answer, string]>([
    [502, '<html>Bad gateway</html>', {}, 'Internal Server Error!'],
    [500, { code: 'server_error', message: 'Details' }, {}, 'Internal Server Error!'],
    [503, '<html>Unavailable</html>', {}, 'Internal Server Error!'],
    [503, { code: 'disk_full', message: 'The disk is full.' }, {}, 'The disk is full.'],
    [
      503,
      { code: 'server_unavailable', message: "nginx's words" },
      {},
      'The server did not answer. Try again in a moment. If you were saving something, first check whether it was stored.',
    ],
    [403, { message: 'No' }, {}, "You don't have permission to access on this server"],
    [404, { message: 'No' }, {}, 'Page Not Found'],
    [409, { message: 'That year is locked.' }, {}, 'That year is locked.'],
    [400, {}, {}, 'Something went wrong! Please try again.'],
  ])('toast a %i once', async (status, body, headers, message) => {
    answer = () => [status, body, headers];
    renderWatchers();
    expect(await screen.findAllByText(message)).toHaveLength(1);
  });

  test("toast a change's message, and reload the queries that it names", async () => {
    answer = () => [200, { message: `Reply ${seen.length}` }];
    const { result } = renderHook(
      () => ({
        list: useApiQuery(PROFILE, {}).data,
        change: useApiMutation('POST auth/admin-country-create/', { invalidates: [PROFILE] }),
      }),
      { wrapper: AppProviders },
    );
    await waitFor(() => expect(result.current.list).toEqual({ message: 'Reply 1' }));
    act(() => result.current.change.mutate({ body: { iso3: 'NPL' } }));
    expect(await screen.findByText('Reply 2')).toBeInTheDocument();
    await waitFor(() => expect(result.current.list).toEqual({ message: 'Reply 3' }));
  });

  test("forget a user's data at logout, even if the server cannot be told", async () => {
    answer = () => [500];
    const queryClient = createQueryClient();
    queryClient.setQueryData(['figures'], 21);
    render(<AppProviders queryClient={queryClient}>{null}</AppProviders>);
    await act(signOut);
    expect(queryClient.getQueryData(['figures'])).toBeUndefined();
    expect(readAccessToken()).toBeUndefined();
  });
});
