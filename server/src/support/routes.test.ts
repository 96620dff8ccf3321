import { setUpTestPortal } from '../testing/testPortal';

const portal = setUpTestPortal();
const countFiles = async () =>
  (await portal.database.read.selectFrom('files').select('id').execute()).length;

test('a document keeps its name in any script, and leaves as a download that cannot run', async () => {
  const file = new File(['<script>alert(1)</script>'], 'निर्देशिका دليل.html', { type: 'text/html' });
  const { data } = (await portal.admin.postForm('resources/file-upload/', { name: 'Guide', file }))
    .body;
  const reader = await portal.addUser({ role: 'Data Manager', country: 'NPL' });
  const { headers, body } = await reader.get(`resources/download/${data.id}/`);

  expect(body).toBe('<script>alert(1)</script>');
  expect(headers).toMatchObject({
    'content-type': 'application/octet-stream',
    'content-disposition': expect.stringContaining(encodeURIComponent(file.name)),
    'content-security-policy': expect.stringContaining('sandbox'),
  });

  const update = (fields) =>
    portal.admin.sendForm('PUT', `resources/update/${data.id}/`, { name: 'Guide', ...fields });
  expect((await update({ description: 'New' })).body.data.file_name).toBe(file.name);
  expect((await update({ version: data.version })).status).toBe(409);
  expect((await update({ file: new File(['b'], 'b.pdf') })).body.data).toMatchObject({
    file_name: 'b.pdf',
    file_size: 1,
  });
  expect(await countFiles()).toBe(1);
  await portal.admin.post('resources/delete/', { resources_ids: [data.id] });
  expect(await countFiles()).toBe(0);
});

test('the first questions can be searched, edited and deleted', async () => {
  const search = async (text) =>
    (await portal.admin.get('resources/list-faq/', { search: text })).body.results;
  const [{ id }] = await search('WHAT IS A DDD');
  await portal.admin.put(`resources/update-faq/${id}/`, { question: 'Ours?', answer: 'Yes' });

  expect([await search('what is a ddd'), await search('ours?')]).toMatchObject([[], [{ id }]]);
  expect((await portal.admin.post('resources/delete-faq/', { faq_ids: [id, 9999] })).status).toBe(
    404,
  );
  expect(await search('ours?')).toHaveLength(1);
});

test('a built-in question keeps its translations, saved as it is or reworded', async () => {
  const call = (method, path, language, payload) =>
    portal.admin.send(method, path, { payload, headers: { 'accept-language': language } });
  const { id } = (await portal.admin.get('resources/list-faq/')).body.results.at(-1);
  const read = async (language) => {
    const { question, answer } = (await call('GET', `resources/detail-faq/${id}/`, language)).body
      .data;
    return { question, answer };
  };
  const readAll = () => Promise.all(['en', 'fr', 'es', 'ar'].map(read));
  const save = (language, words) => call('PUT', `resources/update-faq/${id}/`, language, words);
  const [en, fr, es, ar] = await readAll();
  expect(new Set([en, fr, es, ar].map(({ answer }) => answer)).size).toBe(4);

  expect((await save('en', en)).status).toBe(200);
  expect(await readAll()).toEqual([en, fr, es, ar]);

  const ours = [
    { ...fr, answer: 'Oui' },
    { ...es, answer: 'Sí' },
  ];
  await save('fr', ours[0]);
  await save('es', ours[1]);
  expect(await readAll()).toEqual([en, ...ours, ar]);
});

test('a document with an empty file is refused', async () => {
  const form = { name: 'Hollow', file: new File([], 'hollow.pdf') };
  const { status, body } = await portal.admin.postForm('resources/file-upload/', form);

  expect([status, body.message]).toEqual([422, 'hollow.pdf is empty. Choose another file.']);
  expect((await portal.admin.get('resources/list/', { search: 'Hollow' })).body.count).toBe(0);
});

test('everyone finds the contacts', async () => {
  await portal.admin.post('resources/contact-create/', {
    name: 'Help desk',
    email: 'help@example.org',
  });
  const anyone = await portal.addUser({ role: [], country: 'NPL' });

  expect(
    (await anyone.get('resources/contact-list/', { search: 'HELP@' })).body.results,
  ).toMatchObject([{ name: 'Help desk' }]);
});
