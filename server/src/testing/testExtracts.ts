import type { TestPortal } from './testPortal';

export const WITH_POPULATION = { answers: JSON.stringify({ other_country: 'with_population' }) };

export const extractsOf =
  (portal: TestPortal) =>
  async (countries, detail, format = 'csv') => {
    const query = { countries, detail, format };
    const { bytes } = await portal.admin.get('glass-data/aggregated-data-export/', query);
    return new File([bytes], `extract.${format}`);
  };

export const send = async (client, country, aggregated_file, more = {}) =>
  (await client.postForm('aggregate-data/create/', { country, aggregated_file, ...more })).body;

export const messagesOf = ({ findings }, code) =>
  findings.filter((one) => one.code === code).map(({ message }) => message);
