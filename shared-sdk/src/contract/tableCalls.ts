import type { TableName } from '@amc-portal/amc-core';
import type { PermissionArea } from './permissions';

// Holds no schema, so that pages can import it without zod.

function referenceTable<const Path extends string, const Delete extends string = Path>(
  path: Path,
  fileField: string,
  area: PermissionArea,
  deletePath: Delete = path as string as Delete,
): {
  fileField: string;
  area: PermissionArea;
  calls: {
    list: `GET data-upload/${Path}-list/`;
    detail: `GET data-upload/${Path}-detail/{id}/`;
    create: `POST data-upload/${Path}-create/`;
    update: `PUT data-upload/${Path}-update/{id}/`;
    delete: `POST data-upload/${Delete}-delete/`;
    deleteAll: `DELETE data-upload/${Path}-all-delete/`;
    upload: `POST data-upload/${Path}-upload/`;
    export: `GET data-upload/${Path}-export/`;
    template: `GET data-upload/${Path}-template/`;
  };
} {
  return {
    fileField,
    area,
    calls: {
      list: `GET data-upload/${path}-list/`,
      detail: `GET data-upload/${path}-detail/{id}/`,
      create: `POST data-upload/${path}-create/`,
      update: `PUT data-upload/${path}-update/{id}/`,
      delete: `POST data-upload/${deletePath}-delete/`,
      deleteAll: `DELETE data-upload/${path}-all-delete/`,
      upload: `POST data-upload/${path}-upload/`,
      export: `GET data-upload/${path}-export/`,
      template: `GET data-upload/${path}-template/`,
    },
  };
}

/** Each table's calls, the form field of its file, and the area of its permission codes. */
export const TABLE_CALLS = {
  atc: referenceTable('atc-data', 'atc_file', 'antibacterialsatc'),
  ddd: referenceTable('atcddd-data', 'atcddd_file', 'atcddd'),
  aware: referenceTable('aware-data', 'aware_file', 'aware'),
  combinations: referenceTable(
    'ddd-combination-data',
    'dddcombination_file',
    'combinationproduct',
    'ddd-combination',
  ),
  conversions: referenceTable('conversion-data', 'conversion_file', 'conversion'),
  units: referenceTable('unit-data', 'unit_file', 'unit'),
  salts: referenceTable('salt-data', 'salt_file', 'atcddd'),
  routes: referenceTable('route-data', 'route_file', 'atcddd'),
  ddd_changes: referenceTable('ddd-change-data', 'dddchange_file', 'atcddd'),
  atc_changes: referenceTable('atc-change-data', 'atcchange_file', 'antibacterialsatc'),
  population: {
    fileField: 'population_file',
    area: 'totalpopulation',
    calls: {
      list: 'GET glass-data/population-list/',
      detail: 'GET glass-data/population-detail/{id}/',
      create: 'POST glass-data/population-create/',
      update: 'PUT glass-data/population-update/{id}/',
      delete: 'POST glass-data/population-delete/',
      deleteAll: 'DELETE glass-data/population-delete/',
      upload: 'POST glass-data/population-upload/',
      export: 'GET glass-data/population-export/',
      template: 'GET glass-data/population-template/',
    },
  },
} as const satisfies Record<TableName | 'population', unknown>;

export type AnyTable = keyof typeof TABLE_CALLS;
export type TableCalls = (typeof TABLE_CALLS)[AnyTable]['calls'];
export type TableAction = keyof TableCalls;
