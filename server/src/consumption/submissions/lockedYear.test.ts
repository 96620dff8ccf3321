import {
  AMOXICILLIN,
  CEFTRIAXONE,
  readTotal,
  setStatus,
  TYPED_AMOXICILLIN,
  uploadSales,
} from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';

const portal = setUpTestPortal();

test.each([
  ['submitted', 'NPL'],
  ['approved', 'BTN'],
] as const)(
  'a year that is %s refuses every write',
  async (status, country) => {
    const { admin } = portal;
    const year = { country, year: 2023 };
    const filters = { input_country: country, reporting_year: 2023 };
    const typed = {
      ...TYPED_AMOXICILLIN,
      ...year,
      product_id: 'typed',
      label: 'Typed',
      sector: 'PUB',
      total_packages: 10,
    };
    const create = async (call, body) =>
      (await admin.post(`glass-data/${call}-create/`, body)).body.data.id;
    const upload = (await uploadSales(admin, country, [{ ...AMOXICILLIN, TOTAL_PACKAGES: 355 }]))
      .body.data.id;
    const row = (await admin.get('aggregate-data/list/', filters)).body.results[0].id;
    const population = await create('population', { ...year, population: 1000 });
    const openPopulation = await create('population', {
      country,
      year: 2022,
      population: 900,
      sector: 'PUB',
    });
    const entry = await create('glass-form', typed);
    const draft = await create('glass-form', { ...typed, product_id: 'draft', is_draft: true });
    const openEntry = await create('glass-form', { ...typed, product_id: 'earlier', year: 2022 });
    await setStatus(portal, country, 2023, status);
    const before = await readTotal(admin, country);

    const sales = [{ ...CEFTRIAXONE, TOTAL_PACKAGES: 1 }];
    const population_file = new File([`COUNTRY,YEAR,POPULATION\n${country},2023,5`], 'people.csv');
    const update = (call, id, body) => admin.put(`glass-data/${call}-update/${id}/`, body);
    const writes = {
      append: () => uploadSales(admin, country, sales),
      replace: () => uploadSales(admin, country, sales, { mode: 'replace' }),
      undo: () => admin.post(`aggregate-data/upload-undo/${upload}/`),
      deleteRow: () => admin.post('aggregate-data/bulk-delete/', { ids: [row] }),
      addPopulation: () =>
        admin.post('glass-data/population-create/', { ...year, population: 5, sector: 'PUB' }),
      addDenominator: () =>
        admin.post('glass-data/glass-population-add/', { ...year, population: 5 }),
      editPopulation: () => update('population', population, { population: 5 }),
      movePopulationOut: () => update('population', population, { year: 2021 }),
      movePopulationIn: () => update('population', openPopulation, { year: 2023 }),
      uploadPopulation: () => admin.postForm('glass-data/population-upload/', { population_file }),
      deletePopulation: () => admin.post('glass-data/population-delete/', { ids: [population] }),
      deletePopulations: () =>
        admin.delete(`glass-data/population-delete/?country=${country}&year=2023`),
      addEntry: () => admin.post('glass-data/glass-form-create/', { ...typed, product_id: 'new' }),
      addDraft: () => admin.post('glass-data/glass-form-create/', { ...typed, is_draft: true }),
      editEntry: () => update('glass-form', entry, { total_packages: 5 }),
      uncountEntry: () => update('glass-form', entry, { is_draft: true }),
      completeDraft: () => update('glass-form', draft, { is_draft: false }),
      moveEntryOut: () => update('glass-form', entry, { year: 2022 }),
      moveEntryIn: () => update('glass-form', openEntry, { year: 2023 }),
      deleteEntry: () => admin.post('glass-data/glass-form-delete/', { ids: [openEntry, entry] }),
    };
    for (const [name, write] of Object.entries(writes)) {
      const reply = await write();
      expect([name, reply.status, reply.body.code]).toEqual([name, 409, 'year_locked']);
    }
    const all = await admin.delete(`aggregate-data/delete-all/?input_country=${country}`);
    expect(all.body).toMatchObject({ data: { deleted: 0, skipped: 1 } });

    expect(before).toMatchObject({ ddd: 3650, status });
    expect(await readTotal(admin, country)).toEqual(before);
    expect((await readTotal(admin, country, 2022)).ddd).toBe(100);
  },
  30_000,
);
