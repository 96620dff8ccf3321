import { TABLE_CALLS } from '@amc-portal/shared-sdk/contract';
import type { AnyTable, TableAction } from '@amc-portal/shared-sdk/contract';
import type { TestClient } from './testClient';

/** One table's calls, as one user. */
export function tableOf(client: TestClient, table: AnyTable) {
  const { calls, fileField } = TABLE_CALLS[table];
  const path = (action: TableAction, id = 0) =>
    calls[action].replace(/^\w+ /, '').replace('{id}', String(id));
  return {
    list: async (query = {}) => (await client.get(path('list'), query)).body,
    create: (fields: object) => client.post(path('create'), fields),
    update: (id: number, fields: object) => client.put(path('update', id), fields),
    delete: (ids: number[]) => client.post(path('delete'), { ids }),
    deleteAll: (query = {}) => client.send('DELETE', path('deleteAll'), { query }),
    upload: (file: File | string, more = {}) =>
      client.postForm(path('upload'), {
        [fileField]: typeof file === 'string' ? new File([file], 'table.csv') : file,
        ...more,
      }),
    async export(format = 'csv') {
      const { bytes } = await client.get(path('export'), { format });
      return new File([new Uint8Array(bytes)], `table.${format}`);
    },
  };
}
