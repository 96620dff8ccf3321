import { setUpTestPortal } from '../../testing/testPortal';
import { createCountries, sale } from '../../testing/testSources';

const portal = setUpTestPortal();
const newCountry = createCountries(portal);
const answersOf = async (land) => (await land.get('exports/glass-questionnaire/')).data.answers;

it('answers from the sources that count, and gives a band only where each has a share', async () => {
  const land = await newCountry();
  expect(await answersOf(land)).toEqual([]);
  const kinds = { Alpha: 'importer', Beta: 'manufacturer', Gamma: 'wholesaler' };
  for (const [index, [source, kind]] of Object.entries(kinds).entries()) {
    await land.addSource(source, kind);
    expect(await land.upload([sale(1460 + index * 10)], { source })).toHaveProperty('data');
  }
  const setShare = (source, market_share) =>
    land.post('sources/market-share/', { source, market_share });

  await setShare('Alpha', 0.1);
  expect(await answersOf(land)).toMatchObject([
    {
      am_class: 'ATB',
      atc_classes: ['J01'],
      level: 'C',
      source_kinds: ['importer', 'manufacturer'],
      population: 1000,
      population_share: 1,
      volume_share: null,
      volume_band: null,
    },
  ]);

  for (const [share, people, from, to] of [
    [0.39, 490, 0, 50],
    [0.4, 500, 50, 60],
    [0.7, 800, 80, 90],
    [0.9, 1000, 90, 100],
  ]) {
    await setShare('Beta', share);
    expect(await answersOf(land)).toMatchObject([
      {
        population: expect.closeTo(people),
        population_share: expect.closeTo(people / 1000),
        volume_band: { from, to },
      },
    ]);
  }
});

it('gives each stratum its own people and months, and leaves open what is not known', async () => {
  const land = await newCountry(null);
  await land.post('glass-data/population-create/', { sector: 'PRI', population: 200 });
  await land.upload([sale(900, '2023-Q1', { SECTOR: 'PUB' })]);
  await land.upload([sale(730, '', { SECTOR: 'PRI' })]);
  expect(await answersOf(land)).toMatchObject([
    { sector: 'PUB', source_kinds: [null], months: [1, 2, 3], population: null },
    { sector: 'PRI', population: 200, population_share: null },
  ]);
  await land.post('glass-data/population-create/', { population: 1000 });
  expect(await answersOf(land)).toMatchObject([{ population_share: 1 }, { population_share: 0.2 }]);
});
