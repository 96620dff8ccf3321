import { LIMITS } from '@amc-portal/shared-sdk/contract';
import { setUpTestPortal } from '../../testing/testPortal';

const portal = setUpTestPortal();
const CREATE = 'glass-data/population-create/';
const json = { 'content-type': 'application/json' };

test('checks the sign-in, then the permission, then the country, then the content', async () => {
  const invalid = { country: 'BTN', year: 'soon' };
  const reader = await portal.addUser({ role: [], country: 'BTN' });
  const foreigner = await portal.addUser({ role: 'Data Manager', country: 'NPL' });

  expect((await portal.anonymous.post(CREATE, invalid)).status).toBe(401);
  expect((await reader.post(CREATE, invalid)).body.code).toBe('not_permitted');
  expect((await foreigner.post(CREATE, invalid)).body.code).toBe('country_not_permitted');
  expect(await portal.admin.post(CREATE, invalid)).toMatchObject({
    status: 422,
    body: {
      errors: {
        year: [expect.stringContaining('year')],
        population: ['POPULATION is empty. Fill it in.'],
      },
    },
  });
});

test.each([
  ['broken JSON', '{"country":', 400],
  ['a list for an object', '[]', 400],
  ['a body past 1 MiB', JSON.stringify({ country: 'x'.repeat(LIMITS.jsonBytes) }), 413],
])('refuses %s with a message', async (_name, payload, status) => {
  const reply = await portal.admin.send('POST', CREATE, { payload, headers: json });

  expect(reply).toMatchObject({ status, body: { message: expect.any(String) } });
});

test('refuses a file one byte past the limit, and names the limit', async () => {
  const aggregated_file = new File([Buffer.alloc(LIMITS.fileBytes + 1, 'a')], 'big.csv');
  const reply = await portal.admin.postForm('aggregate-data/create/', {
    country: 'NPL',
    aggregated_file,
  });

  expect(reply).toMatchObject({
    status: 413,
    body: { message: expect.stringContaining('50 MiB') },
  });
});

test('answers an unknown call in JSON, not with the web page', async () => {
  expect(await portal.admin.get('nothing/here/')).toMatchObject({
    status: 404,
    body: { code: 'not_found' },
  });
});

test('publishes its health and its calls, each with its guard', async () => {
  const { paths } = (await portal.anonymous.get('openapi.json')).body;

  expect((await portal.anonymous.get('health/')).body.status).toBe('ok');
  expect(paths['/api/v1/aggregate-data/create/'].post).toMatchObject({
    'x-permission': ['add_glassproductdata'],
    requestBody: { content: { 'multipart/form-data': expect.anything() } },
  });
});
