import { OfficeZip } from '../../platform/spreadsheets/zip';
import { about, AMOXICILLIN, CEFTRIAXONE, uploadSales } from '../../testing/testFiles';
import { setUpTestPortal } from '../../testing/testPortal';
import { createCountries, MONTHS, sale, salesOver } from '../../testing/testSources';

const portal = setUpTestPortal();
const newCountry = createCountries(portal);

// Over 1,000 people, 365 packages are 10 DID of amoxicillin or 5 of ceftriaxone.
const sold = (YEAR, amoxicillin, ceftriaxone, more = {}) => [
  { ...AMOXICILLIN, YEAR, COMMUNITY_PACKAGES: amoxicillin, ...more },
  { ...CEFTRIAXONE, YEAR, COMMUNITY_PACKAGES: ceftriaxone, ...more },
];

function ask(path, country, { client = portal.admin, year = 2023, language = 'en' } = {}) {
  const headers = { 'accept-language': language };
  return client.send('GET', `exports/${path}/?country=${country}&year=${year}`, { headers });
}

async function readReport(country, options?) {
  const { report } = (await ask('report-content', country, options)).body;
  const blocks = report.sections.flatMap((section) => section.blocks);
  return {
    ...report,
    blocks,
    block: (id) => blocks.find((block) => block.id === id),
    textOf: (id) =>
      report.sections
        .find((section) => section.id === id)
        .blocks.flatMap(({ text, items }) => items ?? text ?? [])
        .join('\n'),
  };
}

async function unzip(bytes): Promise<Record<string, string>> {
  const parts = await (await OfficeZip.open(bytes)).readAll();
  return Object.fromEntries([...parts].map(([name, content]) => [name, content.toString()]));
}

describe('an approved year between two drafts', () => {
  const country = 'NPL';
  let stranger;

  beforeAll(async () => {
    const staff = await portal.addUser({ role: 'Country Focal Point', country });
    stranger = await portal.addUser({ role: 'Country Focal Point', country: 'KEN' });
    const rows = [...sold(2022, 365, 365), ...sold(2023, 730, 365), ...sold(2024, 1, 1)];
    const unknown = { ...AMOXICILLIN, PRODUCT_ID: 'x', ATC5: 'J01CA99', COMMUNITY_PACKAGES: 5 };
    await uploadSales(
      staff,
      country,
      [...rows, unknown].map((row) => ({ ...row, SOURCE: 'Hill Traders' })),
    );
    for (const year of [2022, 2023]) {
      await staff.post('glass-data/population-create/', { country, year, population: 1000 });
    }
    for (const action of ['submit', 'approve']) {
      const step = { country, year: 2023, action, reason: 'Checked twice' };
      await portal.admin.post('glass-data/submission-transition/', step);
    }
    const note = (text, chart, years) =>
      staff.post('aggregate-data/graph-note-add/', {
        note: text,
        chart,
        sources: years.map((year) => ({ country, year })),
      });
    await note('<b>A & B</b> {{who}}\nارتفع', 'aware NPL 2023', [2023]);
    await note('On a later year', 'trend NPL', [2022, 2023, 2024]);
  });

  test('is described with the figures worked out on paper', async () => {
    const report = await readReport(country);

    expect(report).toMatchObject({ is_provisional: false, warnings: [] });
    expect(report.title).toBe('Antimicrobial consumption in Nepal, 2023');
    expect(report.textOf('summary')).toMatch(
      /^For 2023, .* was 25\.00 .*, from 9,125 DDD in all\. In DID, consumption was 66\.7% higher than in 2022\.\nThe Access group made up 80\.0% of consumption, which meets the target of 70%\. The most used substance was amoxicillin, with 80\.0%/,
    );
    expect(report.blocks.filter(({ type }) => type === 'chart').map(({ id }) => id)).toEqual(
      'trend aware aware-trend atc route level substances-O substances-P change'.split(' '),
    );
    expect(report.block('trend')).toMatchObject({
      rows: [
        { label: '2022*', did: about(15) },
        { label: '2023', did: about(25) },
      ],
      caveats: ['* Provisional: not yet approved.'],
    });
    expect(report.block('coverage').table.rows).toEqual([
      ['Public, community', '1,000', '9,125', '25.00', '100.0%'],
    ]);
    expect(report.block('change').table.rows.slice(0, 2)).toEqual([
      ['2022*', '15.00'],
      ['Volume', '+10.00'],
    ]);
    // 7,300 DDD of Access, less 70% of 9,125.
    expect(report.textOf('access')).toContain('still be met if 912 DDD moved');
    expect(report.block('left-out').table.rows).toEqual([[expect.any(String), '1', '5']]);
    expect(report.block('sources').table.rows).toEqual([
      ['Hill Traders', '–', 'Public, community', 'Whole year', 'Yes'],
    ]);
    expect(report.textOf('method')).toMatch(
      /Submitted by (.+) on .+\. Approved by \1 on .+\. The same person submitted and approved it\.\n.*Checked twice/,
    );
    const notes = report.blocks.filter(({ type }) => type === 'note');
    expect(notes.map(({ text }) => text)).toEqual(['<b>A & B</b> {{who}}\nارتفع']);
    expect(report.blocks[report.blocks.indexOf(notes[0]) - 1].id).toBe('aware');
  });

  test("shows another country's reader no draft, source, person or reason", async () => {
    const report = await readReport(country, { client: stranger });

    expect(report.block('trend').table.rows).toEqual([['2023', '25.00', '9,125']]);
    expect(report.textOf('summary')).toContain('has no figures for 2022 to compare with');
    expect(JSON.stringify(report)).not.toMatch(/Hill Traders|Checked twice|ted by|15\.00/);
    for (const path of ['report-content', 'report']) {
      expect((await ask(path, country, { client: stranger, year: 2022 })).status).toBe(404);
    }
  });

  test('is a Word document with styles and charts of its own, and is logged', async () => {
    const { headers, bytes } = await ask('report', country);
    const parts = await unzip(bytes);
    const body = parts['word/document.xml'];
    const charts = Object.keys(parts).filter((name) => /charts\/chart[^/]*\.xml$/.test(name));

    expect(headers['content-disposition']).toContain('amc-report-NPL-2023-en.docx');
    expect(charts).toHaveLength(9);
    expect(parts[charts[0]]).toMatch(/<c:v>2022\*<\/c:v>.*<c:v>15<\/c:v>.*<c:v>25<\/c:v>/s);
    for (const mark of ['"Heading1"', '"Caption"', '<w:tblHeader', '&lt;b&gt;A &amp; B']) {
      expect(body).toContain(mark);
    }
    expect(body).not.toContain('<w:bidiVisual/>');
    const log = await portal.admin.get('system/all-history/', { kind: 'export' });
    expect(log.body.results[0]).toMatchObject({
      country,
      after: { status: 'approved', edition_id: expect.any(Number), ddd: 9125, did: about(25) },
    });
  });

  test('runs right to left in Arabic, with Latin names kept whole', async () => {
    const options = { language: 'ar' };
    const parts = await unzip((await ask('report', country, options)).bytes);
    const body = parts['word/document.xml'];

    const { blocks } = await readReport(country, options);
    expect(blocks.find(({ type }) => type === 'note').by).toContain('\u2068Test user\u2069');
    expect(body.match(/<w:bidiVisual\/>/g)).toHaveLength(body.match(/<w:tbl>/g).length);
    expect(body).toMatch(/<w:bidi\/>.*<w:rtl\/>/s);
    expect(body.match(/<w:p>(?:(?!<w:p>).)*<w:drawing>/gs).join()).not.toContain('<w:bidi/>');
    expect(body).toContain('>Test user\u200e<');
    expect(body).not.toMatch(/[\u2066-\u2069]/);
  });

  test('a draft without a population says both, on every page', async () => {
    const report = await readReport(country, { year: 2024 });
    const { headers, bytes } = await ask('report', country, { year: 2024 });

    expect(report.textOf('summary')).toContain('was 15 defined daily doses (DDD).');
    expect(report.textOf('summary')).toContain('A population is missing for 2024');
    expect(report.block('atc').measure).toBe('ddd');
    expect(headers['content-disposition']).toContain('-draft.docx');
    expect((await unzip(bytes))['word/header1.xml']).toContain('Draft: these figures');
  });
});

test('a part year names its months, and is compared over those alone', async () => {
  const { country, upload, post } = await newCountry();
  await post('glass-data/population-create/', { year: 2022, population: 1000 });
  const earlier = MONTHS.map((month) => sale(600, month.replace('2023', '2022'), { YEAR: 2022 }));
  await upload([...earlier, ...salesOver(MONTHS.slice(0, 3), 900)], { months: 'as_listed' });
  const report = await readReport(country);

  // 900 DDD in 90 days, against 1,800 in the same months.
  expect(report.title).toMatch(/, January to March 2023$/);
  expect(report.textOf('summary')).toMatch(
    /^For January to March 2023, .* was 10\.00 .* 50\.0% lower than in 2022\. Compared: January to March\./,
  );
  expect(report.block('trend').caveats).toContain('† Part year: 2023 (January to March).');
  // 900 and 600 DDD over 31 days, and 600 over 30.
  const { rows } = report.block('months-did').table;
  expect([rows[0], rows[3]]).toEqual([
    ['Jan', '29.03', '19.35'],
    [expect.stringMatching(/^Apr/), '–', '20.00'],
  ]);
});

test('a share just short of the target does not read as the target', async () => {
  const { country, upload } = await newCountry();
  await upload(sold(2023, 6996, 6008));
  const report = await readReport(country);

  expect(report.textOf('summary')).toContain('69.96% of consumption, which is below the target');
  expect(report.blocks.find(({ figures }) => figures).figures[2].notes).toContain(
    '0.04 points short of the 70% target',
  );
  expect(report.textOf('access')).toContain('Access is 69.96%: 40 DDD short');
  const parts = await unzip((await ask('report', country)).bytes);
  expect(Object.values(parts).find((part) => part.includes('<c:v>0.6996'))).toContain('"0.00%"');
});

test('years that share nothing are not compared, and one without antibacterials has no charts', async () => {
  const { country, upload } = await newCountry();
  const unknown = { ...AMOXICILLIN, PRODUCT_ID: 'x', ATC5: 'J01CA99', COMMUNITY_PACKAGES: 5 };
  await upload([
    ...sold(2022, 365, 365, { SECTOR: 'PRI' }),
    ...sold(2023, 365, 0),
    { ...unknown, YEAR: 2024 },
  ]);
  const report = await readReport(country);
  const empty = await readReport(country, { year: 2024 });

  expect(report.textOf('summary')).toMatch(/3,650 DDD in all\. The years cannot be compared/);
  expect(report.block('aware').table.rows).toContainEqual(['Reserve', '0.00', '0', '0.0%']);
  expect(empty.textOf('summary')).toBe(
    'The data of 2024 holds no antibacterials for which a DDD can be worked out.\nKey figures',
  );
  expect(empty.blocks.filter(({ type }) => type === 'chart')).toEqual([]);
  expect((await ask('report', country, { year: 2024 })).status).toBe(200);
});

test('provinces go over their own people, and a control character spoils no document', async () => {
  const { country, upload, post } = await newCountry();
  await post('auth/province-create/', { name: 'Hills' });
  await post('glass-data/glass-population-add/', { province: 'Hills', population: 500 });
  await upload(sold(2023, 365, 0, { PROVINCE: 'Hills' }));
  await portal.database.write((trx) =>
    trx.updateTable('provinces').set({ name: 'Hi\u0001lls\uffff<' }).execute(),
  );
  const parts = await unzip((await ask('report', country)).bytes);
  const xml = Object.entries(parts).flatMap(([name, part]) => (name.endsWith('.xml') ? part : []));

  expect((await readReport(country)).block('provinces').rows).toMatchObject([{ did: about(20) }]);
  expect(parts['word/document.xml']).toContain('Hi lls &lt;');
  expect(xml.filter((part) => part.includes('\u0001') || part.includes('\uffff'))).toEqual([]);
});
