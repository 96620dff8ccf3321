import { act, render } from '@testing-library/react';
import { userEvent, type UserEvent } from '@testing-library/user-event';
import { Suspense, type ReactElement } from 'react';
import { createMemoryRouter, RouterProvider } from 'react-router-dom';
import { AppProviders } from '../app/AppProviders';
import type { CallName, Permission, Profile } from '../contract';
import { usePageStore } from '../modules/pages';
import { storeAccessToken } from '../session/accessToken';
import { beginSession, endSession } from '../session/sessionStore';
import { fakeApi, type ApiReplies, type SeenRequest } from './fakeApi';

interface Options {
  permissions?: Permission[];
  /** Changes to the user, who is a Data Manager of Nepal. Null renders signed out. */
  profile?: Partial<Profile> | null;
  /** The address to start at. */
  path?: string;
  /** The paths of the other pages that the portal hosts, for `useHasPage`. */
  pages?: string[];
  replies?: ApiReplies;
}

interface Rendered {
  user: UserEvent;
  /** The path and query that the router is at. */
  address: () => string;
  requests: (name: CallName) => SeenRequest[];
}

const COUNTRIES = [
  { iso3: 'ATA', iso2: 'AQ', name: 'Antarctica' },
  { iso3: 'CIV', iso2: 'CI', name: "Côte d'Ivoire" },
  { iso3: 'NPL', iso2: 'NP', name: 'Nepal' },
];

/** What a country picker needs, so that a page's test need not give it. */
const COUNTRY_REPLIES: ApiReplies = {
  'GET auth/iso-country-list/': {
    count: COUNTRIES.length,
    results: COUNTRIES.map((item) => ({ ...item, local_name: item.name })),
  },
  'GET auth/country-list/': {
    count: COUNTRIES.length,
    results: COUNTRIES.map((item, id) => ({ ...item, id, latitude: 0, longitude: 0, flag: '' })),
  },
};

function signInAs({ permissions = [], profile }: Options): void {
  if (profile === null) return endSession('signed-out');
  storeAccessToken('test-token');
  beginSession({
    id: 1,
    email: 'user@example.org',
    name: 'Test User',
    country: 'NPL',
    profile_pic: null,
    enable_2fa: false,
    has_initial_password: false,
    must_set_up_authenticator: false,
    language: null,
    role: { name: 'Data Manager', permissions: permissions.map((codename) => ({ codename })) },
    ...profile,
  });
}

/** Renders inside the real providers and a router, signed in. Only the network is a stand-in. */
export async function renderWithProviders(
  ui: ReactElement,
  options: Options = {},
): Promise<Rendered> {
  const { path = '/', pages = [], replies } = options;
  const requests = fakeApi({ ...COUNTRY_REPLIES, ...replies });
  signInAs(options);
  usePageStore.setState({
    pages: pages.map((page) => ({
      path: page,
      moduleName: 'test',
      entry: '',
      title: { en: page },
      access: [],
      layout: 'app',
    })),
  });
  const router = createMemoryRouter([{ path: '*', element: <Suspense>{ui}</Suspense> }], {
    initialEntries: [path],
  });

  // Texts load lazily, and React resumes a suspended render only inside an awaited act.
  await act(() =>
    Promise.resolve(
      render(
        <AppProviders>
          <RouterProvider router={router} />
        </AppProviders>,
      ),
    ),
  );
  return {
    user: userEvent.setup({ delay: null, pointerEventsCheck: 0 }),
    address: () => router.state.location.pathname + router.state.location.search,
    requests,
  };
}
