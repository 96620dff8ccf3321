import * as z from 'zod';
import type { CallTable } from './call';
import {
  changeOf,
  countryCode,
  deleted,
  detailOf,
  idList,
  idParams,
  listOf,
  listQuery,
  textLine,
  version,
} from './conventions';

const provinceName = textLine(200);
const provinceCode = textLine(20).toUpperCase().nullish().describe('ISO 3166-2, such as NP-P3');

export const province = z.object({
  id: z.int(),
  country: z.string(),
  country_name: z.string(),
  name: z.string(),
  code: z.string().nullable(),
  version: z.int(),
});
export type Province = z.output<typeof province>;

export const isoSubdivision = z.object({
  code: z.string(),
  name: z.string(),
  part_of: z.string().nullable().describe('The larger subdivision in which it lies'),
});
export type IsoSubdivision = z.output<typeof isoSubdivision>;

const newProvince = z.object({
  country: countryCode,
  name: provinceName.optional(),
  code: provinceCode,
});
export type NewProvince = z.output<typeof newProvince>;

const provinceEdit = z.object({ name: provinceName.min(1), code: provinceCode, version });
export type ProvinceEdit = z.output<typeof provinceEdit>;

export const provinceCalls = {
  'GET auth/province-list/': {
    summary: 'The provinces of the countries that you reach',
    query: listQuery.extend({ country: countryCode.optional() }),
    reply: listOf(province),
  },
  'GET auth/province-detail/{id}/': {
    summary: 'One province',
    params: idParams,
    reply: detailOf(province),
  },
  'GET auth/iso-subdivision-list/': {
    summary: "A country's ISO 3166-2 subdivisions, the largest kind first",
    query: z.object({ country: countryCode }),
    reply: listOf(isoSubdivision),
  },
  'POST auth/province-create/': {
    summary: 'Add a province. For an ISO subdivision, the name fills in the code, or the reverse',
    body: newProvince,
    reply: changeOf(province),
  },
  'PUT auth/province-update/{id}/': {
    summary: "Change a province's name or code. A code that is left out stays; null removes it",
    params: idParams,
    body: provinceEdit,
    reply: changeOf(province),
  },
  'POST auth/province-delete/': {
    summary: 'Delete provinces that nothing refers to: all of them, or none',
    body: z.object({ ids: idList }),
    reply: deleted,
  },
} satisfies CallTable;
