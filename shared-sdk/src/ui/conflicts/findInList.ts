import { ApiFailure } from '../../index';

const PAGE_SIZE = 500;

/** Loads a record that has no call of its own. */
export async function findInList<Row extends { id: number }>(
  id: number,
  list: (paging: { page: number; page_size: number }) => Promise<{ results: Row[] }>,
): Promise<{ data: Row }> {
  for (let page = 1; ; page++) {
    const { results } = await list({ page, page_size: PAGE_SIZE });
    const data = results.find((row) => row.id === id);
    if (data) return { data };
    if (results.length < PAGE_SIZE) throw new ApiFailure(404, { code: 'not_found', message: '' });
  }
}
