import { AppProviders, signIn, usePageStore, useSessionStore } from '@amc-portal/shared-sdk';
import { render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createMemoryRouter, RouterProvider, useParams } from 'react-router-dom';
import { loadExposed } from '../modules/loadExposed';
import { startPortal } from '../modules/portalStore';
import { rootRoutes } from './rootRoutes';

// Federation needs real builds, so it is left to the browser tests.
jest.mock('../modules/loadExposed', () => ({ loadExposed: jest.fn() }));
jest.mock('../modules/lazySingletons', () => ({ prefetchSignedInLibraries() {} }));

function page(path: string, name: string, access: unknown, group?: string) {
  return {
    path,
    entry: `./src/${name}.tsx`,
    title: { en: name },
    access,
    layout: access === 'public' ? 'auth' : 'app',
    menu: group && { group, order: 1, icon: 'table', label: { en: name } },
  };
}

const PAGES = {
  'mf-auth': [page('/auth/sign-in', 'SignIn', 'public')],
  'mf-home': [page('/', 'Home', [], 'dashboard')],
  'mf-data': [
    page('/units', 'Units', ['view_unit', 'change_unit'], 'reference-tables'),
    page('/units/:id', 'Unit', ['view_unit']),
    page('/users', 'Users', ['view_user'], 'administration'),
    page('/contacts', 'Contacts', [], 'support'),
  ],
};

const COMPONENTS = {
  SignIn: () => <button onClick={() => signIn({ access: 'token' })}>Enter</button>,
  Home: () => <h1>Home page</h1>,
  Units: () => <h1>Units page</h1>,
  Unit: () => <h1>Unit {useParams().id}</h1>,
  Contacts: () => <h1>Contacts page</h1>,
};

let files: Record<string, unknown>;

function host(name: keyof typeof PAGES, shell = '*', api?: string) {
  files[`/modules/${name}/module.json`] = {
    name,
    shell,
    api,
    entry: 'entry.js',
    pages: PAGES[name],
  };
}

function hostOnly(...names: (keyof typeof PAGES)[]) {
  files['/portal.json'] = {
    api: '/api/v1/',
    modules: names.map((name) => ({ name, url: `/modules/${name}/` })),
  };
  names.forEach((name) => host(name));
}

function grant(...codes: string[]) {
  const role = { name: 'Data Manager', permissions: codes.map((codename) => ({ codename })) };
  files['/api/v1/auth/userprofile-detail/'] = {
    results: [{ user: { id: 1, name: 'Test User', profile_pic: null, role } }],
  };
}

async function open(path: string, { isSignedIn = true } = {}) {
  useSessionStore.setState({ hasToken: isSignedIn, profile: null, ending: null });
  usePageStore.setState({ pages: [] });
  await startPortal();
  const router = createMemoryRouter(rootRoutes, { initialEntries: [path] });
  render(<RouterProvider router={router} />, { wrapper: AppProviders });
  return router;
}

const heading = (name: string) => screen.findByRole('heading', { name });
const press = async (name: string) => userEvent.click(await screen.findByRole('button', { name }));
const menu = () => within(screen.getByRole('navigation', { name: 'Main menu' }));
const labels = (role: string) =>
  menu()
    .getAllByRole(role)
    .map((item) => item.textContent);

beforeEach(() => {
  files = { '/api/v1/auth/user-logout/': { message: 'Bye' } };
  hostOnly('mf-auth', 'mf-home', 'mf-data');
  grant('view_unit');
  jest.mocked(loadExposed).mockReset().mockResolvedValue(COMPONENTS);
  jest.spyOn(globalThis, 'fetch').mockImplementation(async (request) => {
    const file = await files[new URL(request instanceof Request ? request.url : request).pathname];
    return Response.json(file ?? {}, { status: file ? 200 : 503 });
  });
});
afterEach(() => jest.restoreAllMocks());

describe('the gate', () => {
  test('sends a visitor to sign in, then to the page that they asked for', async () => {
    const router = await open('/units/7?year=2023', { isSignedIn: false });
    await press('Enter');
    expect(await heading('Unit 7')).toBeVisible();
    expect(router.state.location.search).toBe('?year=2023');
    expect(document.title).toBe('Unit · AMC Portal');
  });

  test('never returns to another site', async () => {
    await open('//example.org/units', { isSignedIn: false });
    await press('Enter');
    expect(await heading('Home page')).toBeVisible();
  });

  test('forgets the page after a logout', async () => {
    await open('/units');
    await press('Account: Test User');
    expect(await screen.findByText('Data Manager')).toBeInTheDocument();
    expect(screen.getAllByRole('menuitem').map((item) => item.textContent)).toEqual(['Logout']);
    await userEvent.click(screen.getByRole('menuitem'));
    await press('Enter');
    expect(await heading('Home page')).toBeVisible();
  });

  test('shows no page without a profile, and can fetch it again', async () => {
    delete files['/api/v1/auth/userprofile-detail/'];
    await open('/units');
    await heading('Your profile could not be loaded');
    expect(loadExposed).not.toHaveBeenCalled();
    grant('view_unit');
    await press('Retry');
    expect(await heading('Units page')).toBeVisible();
  });
});

describe('guards', () => {
  test('accept any one of the codes', async () => {
    grant('change_unit');
    await open('/units');
    expect(await heading('Units page')).toBeVisible();
  });

  test("refuse without fetching the page's code", async () => {
    await open('/users');
    await heading('Forbidden');
    expect(screen.getByText('Access to this resource on the server is denied')).toBeVisible();
    expect(loadExposed).not.toHaveBeenCalled();
  });

  test('know no page of a module that is not hosted', async () => {
    hostOnly('mf-auth', 'mf-home');
    await open('/units');
    await heading('Page Not Found');
    expect(labels('link')).toEqual(['Home']);
  });

  test('start at the first menu page where there is no dashboard', async () => {
    hostOnly('mf-auth', 'mf-data');
    await open('/');
    expect(await heading('Units page')).toBeVisible();
  });
});

describe('the sidebar', () => {
  test("hides what the user may not open, and opens the active page's groups", async () => {
    await open('/units/7');
    await heading('Unit 7');
    expect(labels('button')).toEqual(['Data Management', 'Reference Table', 'Support']);
    expect(labels('link')).toEqual(['Home', 'Units']);
    expect(menu().getByRole('link', { current: 'page' })).toHaveTextContent('Units');

    await press('Support');
    await userEvent.click(menu().getByRole('link', { name: 'Contacts' }));
    await heading('Contacts page');
    expect(screen.getByRole('main')).toHaveFocus();
  });

  test('collapses, and expands while hovered', async () => {
    await open('/');
    await press('Collapse the menu');
    const sidebar = screen.getByRole('complementary');
    expect(sidebar).toHaveStyle({ width: '64px' });
    await userEvent.hover(sidebar);
    expect(sidebar).toHaveStyle({ width: '272px' });
    await userEvent.unhover(sidebar);
    expect(sidebar).toHaveStyle({ width: '64px' });
  });
});

describe('a module', () => {
  beforeEach(() => jest.spyOn(console, 'error').mockImplementation());

  test('that hangs holds up no other', async () => {
    files['/modules/mf-data/module.json'] = new Promise(() => {});
    await open('/');
    expect(await heading('Home page')).toBeVisible();
  });

  const Crash = () => {
    throw new Error('Broken');
  };

  test.each([
    ['is down', /mf-data could not be loaded/, () => delete files['/modules/mf-data/module.json']],
    [
      'has a damaged descriptor',
      /mf-data could not be loaded/,
      () => (files['/modules/mf-data/module.json'] = { name: 'mf-data', pages: 1 }),
    ],
    ['needs another shell', /needs shell version \^99/, () => host('mf-data', '^99')],
    ['needs another API', /needs API version \^99/, () => host('mf-data', '*', '^99')],
    [
      'is newer than the server',
      /needs API version \^1.1.0, but this portal runs 1.0.0/,
      () => {
        host('mf-data', '*', '^1.1.0');
        files['/api/v1/health/'] = { status: 'ok', version: '0.1.0' };
      },
    ],
    [
      'lacks its script',
      /could not be loaded/,
      () => jest.mocked(loadExposed).mockRejectedValueOnce(new Error('404')),
    ],
    [
      'crashes',
      /ran into an error/,
      () => jest.mocked(loadExposed).mockResolvedValueOnce({ Units: Crash }),
    ],
  ])('that %s fails inside the layout, and Retry recovers it', async (_, message, damage) => {
    damage();
    await open('/units');
    expect(await screen.findByRole('alert')).toHaveTextContent(message);
    expect(labels('link')).toContain('Home');
    host('mf-data');
    await press('Retry');
    expect(await heading('Units page')).toBeVisible();
  });
});
