import { TABLE_CALLS } from '@amc-portal/shared-sdk/contract';
import type {
  AnyTable,
  ChangeReport,
  PermissionAction,
  TableRecord,
} from '@amc-portal/shared-sdk/contract';
import { assertPermission, found, tableDownload, toUploadedFile } from '../../platform';
import type { Actor, AddRoute, Guard, Services, Translator } from '../../platform';
import type { DependentYears } from '../countries/dependentYears';
import { fieldsOf } from './difference';
import { toReport } from './editTable';
import { findRecords, listRecords } from './readTable';
import type { Edit, StoreOf } from './tableStore';

export interface TableServices extends Services {
  years: DependentYears;
  storeOf: StoreOf;
}

interface EditReply {
  message: string;
  data: TableRecord | null;
  report: ChangeReport;
}

function routesOfTable(
  route: AddRoute,
  { database, workers, years, storeOf }: TableServices,
  table: AnyTable,
): void {
  const { calls, area, fileField } = TABLE_CALLS[table];
  const store = storeOf(table);
  const header = store.columns.map(({ name }) => name);
  const db = database.read;

  function guard(
    action: PermissionAction,
  ): Guard & { permission: readonly `${PermissionAction}_${typeof area}`[] } {
    const sharedReach = action === 'view' ? 'no-country' : 'global';
    return {
      permission: [`${action}_${area}`],
      reach: table === 'population' ? 'own-country' : sharedReach,
    };
  }

  async function run(
    actor: Actor,
    t: Translator,
    isDryRun: boolean,
    edit: Edit,
  ): Promise<EditReply> {
    const outcome = await workers.run('editTable', { table, actor, edit, isDryRun });
    if (!isDryRun && table !== 'population') await years.waitForBacklog(db);
    const { added, changed, unchanged, removed: count } = outcome;
    const done = edit.action === 'delete' || edit.action === 'deleteAll' ? 'deleted' : edit.action;
    const message = t(isDryRun ? 'table_checked' : `table_${done}`, {
      added,
      changed,
      unchanged,
      count,
    });
    return { message, data: outcome.record ?? null, report: toReport(t, outcome) };
  }

  async function runOnMany(
    ...call: Parameters<typeof run>
  ): Promise<{ message: string; data: ChangeReport }> {
    const { message, report } = await run(...call);
    return { message, data: report };
  }

  route(calls.list, guard('view'), ({ query, actor }) => listRecords(db, actor, store, query));

  route(calls.detail, guard('view'), async ({ params, actor }) => ({
    data: found((await store.readRecords(db, actor)).find(({ id }) => id === params.id)),
  }));

  route(calls.create, guard('add'), ({ body: { dry_run, ...fields }, actor, t }) =>
    run(actor, t, dry_run, { action: 'create', fields }),
  );

  route(
    calls.update,
    guard('change'),
    ({ params, body: { dry_run, version, ...fields }, actor, t }) =>
      run(actor, t, dry_run, { action: 'update', id: params.id, version, fields }),
  );

  route(calls.delete, guard('delete'), ({ body, actor, t }) =>
    runOnMany(actor, t, body.dry_run, { action: 'delete', ids: body.ids }),
  );

  route(calls.deleteAll, guard('delete'), ({ query: { dry_run, ...filters }, actor, t }) =>
    runOnMany(actor, t, dry_run, { action: 'deleteAll', filters }),
  );

  route(calls.upload, guard('add'), async ({ form, actor, t }) => {
    // An upload overwrites records too.
    assertPermission(actor, `change_${area}`);
    const file = await toUploadedFile(form[fileField] as File);
    const options = { decimalMark: form.decimal_mark, indexYear: form.index_year };
    return runOnMany(actor, t, form.dry_run, { action: 'upload', file, ...options });
  });

  route(calls.export, guard('view'), async ({ query, actor }) => {
    const records = await findRecords(db, actor, store, query);
    const rows = records.map((record) =>
      fieldsOf(store).map((field) =>
        typeof record[field] === 'boolean' ? Number(record[field]) : record[field],
      ),
    );
    return tableDownload(query.format, table, header, [rows]);
  });

  route(calls.template, guard('view'), ({ query }) =>
    tableDownload(query.format, `${table}-template`, header, []),
  );
}

export function tableRoutes(route: AddRoute, services: TableServices): void {
  for (const table of Object.keys(TABLE_CALLS) as AnyTable[]) routesOfTable(route, services, table);
}
