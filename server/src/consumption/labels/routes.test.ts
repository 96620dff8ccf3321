import { LABEL_LIMITS } from '@amc-portal/shared-sdk/contract';
import { TYPED_AMOXICILLIN } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';

const portal = setUpTestPortal();
const PATH = 'glass-data/read-labels/';

test('gives one result for each label, in order, to an administrator without a country', async () => {
  const labels = [' Co-amoxiclav 625 mg tab 2x7', '', 'Gentamicin eye drops', 'Cefalexin caps'];
  const { results } = (await portal.admin.post(PATH, { labels })).body;

  expect(results.map(({ label }) => label)).toEqual(labels);
  expect(results).toMatchObject([
    {
      ...{ confidence: 'sure', atc5: 'J01CR02', route: 'O', strength: 500, strength_unit: 'MG' },
      ...{ concentration_volume: null, volume: null, packsize: 14, combination: null, salt: null },
      ...{ substance: 'amoxicillin and beta-lactamase inhibitor', doubts: [] },
    },
    { confidence: 'none', atc5: null, out_of_scope: false },
    { confidence: 'none', atc5: null, route: null, out_of_scope: true },
    { confidence: 'unsure', atc5: 'J01DB01', doubts: ['strength', 'packsize'] },
  ]);
});

test("gives its reasons in the caller's language", async () => {
  const { body } = await portal.admin.send('POST', PATH, {
    payload: { labels: ['Co-amoxiclav 1,2 g inj B/10', 'Cefixime + ofloxacine cp B/10'] },
    headers: { 'accept-language': 'fr' },
  });

  expect(body.results[0].reasons).toContainEqual({
    code: 'sum_split',
    message: expect.stringMatching(/^1\s200 mg est la somme des substances ; seuls les 1\s000 mg/),
  });
  expect(body.results[1].reasons[0].message).toContain("n'ont pas de code pour cefixime");
});

test("knows the brands of the caller's registry, and of no other country's", async () => {
  const product = { ...TYPED_AMOXICILLIN, label: 'Zorbatex 500', country: 'KEN' };
  await portal.admin.post('glass-data/add/', product);
  const kenyan = await portal.addUser({ role: 'Data Manager', country: 'KEN' });
  const nepali = await portal.addUser({ role: 'Data Manager', country: 'NPL' });
  const labels = ['Zorbatex 250 mg caps x 20'];
  const codeFor = async (client, country) =>
    (await client.post(PATH, { labels, country })).body.results[0].atc5;

  expect(await codeFor(kenyan)).toBe('J01CA04');
  expect(await codeFor(portal.admin, 'KEN')).toBe('J01CA04');
  expect(await codeFor(portal.admin)).toBeNull();
  expect(await codeFor(nepali)).toBeNull();
  expect((await nepali.post(PATH, { labels, country: 'KEN' })).status).toBe(403);
});

test('refuses too many labels, and one that is too long or no text', async () => {
  const statusOf = async (labels) => (await portal.admin.post(PATH, { labels })).status;

  expect(await statusOf(Array(LABEL_LIMITS.labels).fill(''))).toBe(200);
  expect(await statusOf(Array(LABEL_LIMITS.labels + 1).fill(''))).toBe(422);
  expect(await statusOf(['a'.repeat(LABEL_LIMITS.characters + 1)])).toBe(422);
  expect(await statusOf([500])).toBe(422);
});
