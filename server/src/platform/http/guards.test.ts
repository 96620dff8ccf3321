import { isDeepStrictEqual } from 'node:util';
import {
  calls,
  HOSPITAL_PERMISSIONS,
  implicitPermissions,
  PERMISSIONS,
} from '@amc-portal/shared-sdk/contract';
import { readRoutes } from '../../testing/guards/describedRoutes';
import {
  fillMarkedCountry,
  MARKED,
  MARKS,
  SHARED_RECORDS,
} from '../../testing/guards/markedCountry';
import { callRoute, HOME, takesCountry, takesId } from '../../testing/guards/sampleRequest';
import { readStored } from '../../testing/guards/storedRecords';
import { setUpTestPortal } from '../../testing/testPortal';

const PUBLIC_ROUTES = [
  'GET auth/country-flag/{iso3}/',
  'GET auth/iso-country-list/',
  'GET auth/userprofile-picture/{key}/',
  'GET health/',
  'GET openapi.json',
  'POST auth/token-refresh/',
  'POST auth/user-email-confirm/',
  'POST auth/user-invitation-check/',
  'POST auth/user-login-2fa-resend-otp/',
  'POST auth/user-login-2fa-verify-otp/',
  'POST auth/user-login/',
  'POST auth/user-password-reset-send-otp/',
  'POST auth/user-password-reset-verify-otp/',
  'POST auth/user-reset-password/',
  'POST auth/user-sign-up/',
];

/** Beside those that any signed-in user has. Each narrows to the user's hospital itself. */
const HOSPITAL_ROUTES = [
  'GET aggregate-data/hospitals/',
  'GET sources/activity/',
  'GET supplier/status/',
  'POST sources/activity-save/',
  'POST sources/activity-upload/',
  'POST supplier/file/',
  'POST supplier/nil/',
];

const portal = setUpTestPortal();
let routes, guarded, markedIdFor;

beforeAll(async () => {
  routes = await readRoutes(portal);
  guarded = routes.filter(({ permission }) => permission !== 'public');
  markedIdFor = await fillMarkedCountry(portal);
});

const namesOf = (some) => some.map(({ name }) => name).sort();

function userWithout(codes) {
  return portal.addUser({
    role: PERMISSIONS.filter((code) => !codes.includes(code)),
    country: HOME,
  });
}

async function expectStatus(status, some, call) {
  const statuses = {};
  for (const route of some) statuses[route.name] = (await call(route)).status;
  expect(some.length).toBeGreaterThan(0);
  expect(statuses).toEqual(Object.fromEntries(some.map(({ name }) => [name, status])));
}

it('serves every call of the contract', () => {
  expect(namesOf(routes)).toEqual(Object.keys(calls).sort());
});

it('opens only the listed routes to the public', () => {
  expect(namesOf(routes.filter((route) => !guarded.includes(route)))).toEqual(PUBLIC_ROUTES);
});

it('answers 401 when signed out', () =>
  expectStatus(401, guarded, (route) => callRoute(portal.anonymous, route)));

it('answers 401 to cookies alone', () => {
  const { access, refresh } = portal.admin.token;
  const cookie = `access_token=${access}; refresh_token=${refresh}`;
  return expectStatus(401, guarded, (route) => callRoute(portal.anonymous, route, {}, { cookie }));
});

it("answers 403 to a user with every code but the route's", () => {
  const everyones = implicitPermissions('');
  const refusable = guarded.filter(
    ({ permission }) =>
      Array.isArray(permission) && !permission.some((code) => everyones.includes(code)),
  );
  return expectStatus(403, refusable, async (route) =>
    callRoute(await userWithout(route.permission), route),
  );
});

it('answers 403 on a global route to a user with every code but all_countries', async () => {
  const user = await userWithout(['all_countries']);
  const global = guarded.filter(({ reach }) => reach === 'global');
  await expectStatus(403, global, (route) => callRoute(user, route));
});

it('has a marked record for every route that takes an id', () => {
  const advice = guarded
    .filter((route) => takesId(route) && route.reach !== 'global')
    .filter(({ name }) => !markedIdFor(name) && !SHARED_RECORDS.test(name))
    .map(({ name }) => `Add ${name} to SEEDS or SHARED_RECORDS in testing/guards/markedCountry.ts`);
  expect(advice).toEqual([]);
});

it('shows the marks to someone who may see them', async () => {
  const query = { input_country: MARKED };
  expect(JSON.stringify((await portal.admin.get('aggregate-data/total/', query)).body)).toMatch(
    MARKS,
  );
  expect(
    JSON.stringify(
      (await portal.admin.get('auth/user-list/', { country: MARKED, page_size: 500 })).body,
    ),
  ).toMatch(MARKS);
});

it("keeps a country's records from another's staff, and logs what they change at home", async () => {
  const before = await readStored(portal, MARKED);
  const faults = [];

  for (const route of guarded) {
    // A new user each time, since some routes end the sign-in.
    const user = await userWithout(['all_countries']);
    const id = takesId(route) ? markedIdFor(route.name) : undefined;
    let home = await readStored(portal, HOME);
    for (const country of takesCountry(route) ? [MARKED, HOME, undefined] : [undefined]) {
      const { activity: logBefore, ...homeBefore } = home;
      const { status, bytes } = await callRoute(user, route, { country, id });
      home = await readStored(portal, HOME);
      const { activity: logAfter, ...homeAfter } = home;
      const report = (fault) => faults.push(`${route.name} (${country ?? 'no country'}) ${fault}`);

      const mustRefuse = id !== undefined || (route.reach === 'own-country' && country === MARKED);
      if (MARKS.test(String(bytes))) report("shows the other country's data");
      if (status >= 500 || (mustRefuse && ![403, 404].includes(status))) {
        report(`answers ${status}: ${String(bytes).slice(0, 200)}`);
      }
      if (!isDeepStrictEqual(homeBefore, homeAfter) && logAfter.length === logBefore.length) {
        report('changes records without a log entry');
      }
    }
  }

  expect(faults).toEqual([]);
  expect(await readStored(portal, MARKED)).toEqual(before);
}, 120_000);

it("keeps the rest of a country from its hospital's user, whatever their role", async () => {
  const country = MARKED;
  const own = await portal.admin.post('sources/create/', {
    country,
    name: 'Own',
    kind: 'hospital',
  });
  const isOpen = ({ permission }) =>
    !Array.isArray(permission) || permission.some((code) => HOSPITAL_PERMISSIONS.includes(code));
  const forHospitals = guarded.filter(({ permission }) => permission.includes('own_hospital'));
  expect(namesOf(forHospitals)).toEqual(HOSPITAL_ROUTES);
  const faults = [];
  let user;

  for (const route of guarded) {
    if (!user) {
      user = await portal.addUser({ role: PERMISSIONS, country });
      const { id } = (await user.get('auth/userprofile-detail/')).body.results[0].user;
      const payload = { hospital: own.body.data.id };
      await portal.admin.send('PUT', `auth/user-update/${id}/`, { payload });
    }
    const id = takesId(route) ? markedIdFor(route.name) : undefined;
    for (const aim of takesCountry(route) ? [{ country, id }, { id }] : [{ id }]) {
      const { status, bytes } = await callRoute(user, route, aim);
      if (MARKS.test(String(bytes))) faults.push(`${route.name} shows the country's data`);
      if (isOpen(route) ? status >= 500 || status === 401 : status !== 403) {
        faults.push(`${route.name} answers ${status}`);
      }
    }
    if (route.name === 'POST auth/user-logout/') user = undefined;
  }
  expect(faults).toEqual([]);
}, 60_000);
