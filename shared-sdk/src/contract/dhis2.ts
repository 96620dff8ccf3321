import * as z from 'zod';
import type { CallTable } from './call';
import { countryCode, year } from './conventions';

const orgUnit = z.string().trim().max(100).describe("The id of DHIS2's organisation unit");

export const dhis2Calls = {
  'GET exports/dhis2-values/': {
    summary: "A year's figures, by year and by month, as a DHIS2 data value set",
    query: z.object({ country: countryCode, year, org_unit: orgUnit }),
    reply: 'file',
  },
  'GET exports/dhis2-metadata/': {
    summary: 'The data elements and data sets that the DHIS2 values use',
    query: z.object({ org_unit: orgUnit.optional() }),
    reply: 'file',
  },
} satisfies CallTable;
