import {
  about,
  AMOXICILLIN,
  readTotal,
  TYPED_AMOXICILLIN,
  uploadSales,
} from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';

const MAPPING = {
  columns: { LABEL: 'Item', PERIOD: 'Month', QUANTITY: 'Qty' },
  constants: { SECTOR: 'PRI', LEVEL: 'C' },
  quantity_unit: 'packages',
};
const NINE_MONTHS = ['01', '02', '03', '04', '05', '06', '07', '08', '09'];
const THE_REST = ['10', '11', '12'];

const portal = setUpTestPortal();
const read = async (path, query) => (await portal.admin.get(path, query)).body;

async function register(country) {
  const products = [{ ...TYPED_AMOXICILLIN, product_id: undefined }];
  await portal.admin.post('glass-data/accept-labels/', { country, products });
}

/** Invented sales of one package a month, which is 10 DDD. */
async function uploadMonths(country, months, year = 2023) {
  const lines = months.map((month) => `${TYPED_AMOXICILLIN.label},${year}-${month},1`);
  await portal.admin.postForm('aggregate-data/create/', {
    country,
    aggregated_file: new File([['Item,Month,Qty', ...lines].join('\n')], 'months.csv'),
    mapping: JSON.stringify(MAPPING),
  });
}

test('the flag follows uploads and their undoing, and outlasts a population change', async () => {
  const country = 'KEN';
  const total = () => readTotal(portal.admin, country);
  const addPopulation = (fields) =>
    portal.admin.post('glass-data/population-create/', { country, year: 2023, ...fields });
  await register(country);

  await uploadMonths(country, NINE_MONTHS);
  expect(await total()).toMatchObject({ ddd: about(90), is_part_year: true });
  await addPopulation({ population: 1000 });
  expect(await total()).toMatchObject({ did: about(90 / 273), is_part_year: true });

  await uploadMonths(country, THE_REST);
  expect(await total()).toMatchObject({ ddd: about(120), is_part_year: false });
  await addPopulation({ population: 500, sector: 'private', level: 'C' });
  expect(await total()).toMatchObject({ did: about(240 / 365), is_part_year: false });

  const [latest] = (await read('aggregate-data/upload-data-detail/')).results;
  await portal.admin.post(`aggregate-data/upload-undo/${latest.id}/`);
  expect(await total()).toMatchObject({ ddd: about(90), is_part_year: true });
});

test('the trend, comparison, region and extract flag only the year that lacks months', async () => {
  await register('NPL');
  await uploadSales(portal.admin, 'NPL', [{ ...AMOXICILLIN, YEAR: 2020, TOTAL_PACKAGES: 1 }]);
  await uploadMonths('NPL', NINE_MONTHS, 2021);
  const years = [
    { year: 2020, is_part_year: false },
    { year: 2021, is_part_year: true },
  ];

  const { trend_data } = await read('aggregate-data/trend/', { input_country: 'NPL' });
  expect(trend_data).toMatchObject(years);
  const { comparison_data } = await read('aggregate-data/did-comparision/');
  expect(comparison_data.filter(({ country }) => country === 'NPL')).toMatchObject(years);
  for (const { year, is_part_year } of years) {
    const { region } = await read('aggregate-data/regional/', { reporting_year: year });
    expect(region.countries).toMatchObject([{ iso3: 'NPL', is_part_year }]);
    const count = await read('glass-data/aggregated-data-count/', { years: year });
    expect(count.data).toMatchObject({ is_part_year });
  }
});
