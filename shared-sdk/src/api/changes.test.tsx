import { QueryClientProvider } from '@tanstack/react-query';
import { act, renderHook, screen, waitFor } from '@testing-library/react';
import { api, createQueryClient, useApiMutation, useApiQuery, useRefresh } from '../index';
import { failure, renderWithProviders } from '../testing';

const ADD = 'POST resources/contact-create/';
const DELETE = 'POST resources/contact-delete/';

describe('the key of a change', () => {
  async function keysOf(steps: [name: string, outcome: 'lost' | 'cut' | 'done'][]) {
    await renderWithProviders(<p />);
    const keys: (string | null)[] = [];
    for (const [name, outcome] of steps) {
      globalThis.fetch = async (request) => {
        keys.push((request as Request).headers.get('idempotency-key'));
        if (outcome === 'lost') throw new TypeError('Failed to fetch');
        return new Response(outcome === 'cut' ? '{"mess' : '{"message":"Done"}');
      };
      const call = name ? api(ADD, { body: { name } }) : api(DELETE, { body: { ids: [1] } });
      if (outcome === 'done') await call;
      else await expect(call).rejects.toMatchObject({ code: 'unreachable' });
    }
    return keys.map((key) => [...new Set(keys)].indexOf(key));
  }

  test('stays until a try succeeds, and is new for the same change after that', async () => {
    const outcomes = ['lost', 'cut', 'done', 'done'] as const;
    expect(await keysOf(outcomes.map((outcome) => ['Asha', outcome]))).toEqual([0, 0, 0, 1]);
  });

  test.each([
    ['outlasts another addition', 'Bina', 0],
    ['ends with a deletion, which may have undone it', '', 2],
  ])('%s', async (_, between, lastKey) => {
    const keys = await keysOf([
      ['Asha', 'lost'],
      [between, 'done'],
      ['Asha', 'done'],
    ]);
    expect(keys).toEqual([0, 1, lastKey]);
  });
});

const QUERIES = [
  'GET aggregate-data/total/',
  'GET glass-data/population-list/',
  'GET a-later-module/figure/',
  'GET data-upload/atcddd-data-list/',
  'GET auth/user-list/',
  'GET auth/admin-role-list/',
  'GET resources/list/',
  'GET system/all-history/',
];

test.each([
  ['figures', [3, 5, 6]],
  ['reference', [5, 6]],
  ['users', [0, 1, 2, 3, 6]],
  [['GET resources/list/'], [0, 1, 2, 3, 4, 5]],
] as const)('a change to %s keeps only what it cannot have moved', (touched, kept) => {
  const client = createQueryClient();
  for (const name of QUERIES) client.setQueryData([name], 1);
  const { result } = renderHook(() => useRefresh(touched as never), {
    wrapper: ({ children }) => (
      <QueryClientProvider client={client}>{children}</QueryClientProvider>
    ),
  });
  result.current.afterSuccess();
  expect(QUERIES.filter((name) => client.getQueryData([name]))).toEqual(
    kept.map((index) => QUERIES[index]),
  );
});

test("a later success takes a query's or a change's error off the screen", async () => {
  let isDown = true;
  let hooks;
  function Page() {
    hooks = [useApiQuery('GET resources/contact-list/', {}), useApiMutation(ADD)];
    return null;
  }
  await renderWithProviders(<Page />, {
    replies: {
      'GET resources/contact-list/': () =>
        isDown ? failure(400, { message: 'No list' }) : { count: 0, results: [] },
      [ADD]: () => (isDown ? failure(400, { message: 'No save' }) : Response.json({})),
    },
  });
  const isShown = (text) => screen.queryByText(text)?.closest('[data-removed=false]') != null;
  act(() => hooks[1].mutate({ body: { name: 'Asha' } }));
  await waitFor(() => expect([isShown('No list'), isShown('No save')]).toEqual([true, true]));

  isDown = false;
  await act(() => hooks[0].refetch());
  await waitFor(() => expect([isShown('No list'), isShown('No save')]).toEqual([false, true]));
  act(() => hooks[1].mutate({ body: { name: 'Asha' } }));
  await waitFor(() => expect(isShown('No save')).toBe(false));
});
