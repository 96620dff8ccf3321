import { randomUUID } from 'node:crypto';
import { MAX_PAGE_SIZE } from '@amc-portal/shared-sdk/contract';
import type { TestClient } from '../testClient';
import { AMOXICILLIN, salesFile } from '../testFiles';
import type { JsonSchema, Route } from './describedRoutes';

/** Whom a request is aimed at. Without a country, it names none unless it must. */
export interface Aim {
  country?: string;
  id?: number;
}

export const HOME = 'KEN';

const COUNTRY_FIELD = /^(input_)?countr(y|ies)$/;
const ID_FIELD = /^id$|^(\w+_)?ids$/;

/** Valid values for the fields whose schema does not say enough. */
function knownValue(field: string, { country = HOME, id = 1 }: Aim): unknown {
  if (COUNTRY_FIELD.test(field) || field === 'iso3') return country;
  if (ID_FIELD.test(field)) return id;
  if (/years?$/.test(field)) return 2023;
  return {
    email: `${randomUUID()}@example.org`,
    role: 'Data Manager',
    org_unit: 'Abc12345678',
    // A leak must not hide on a later page.
    page_size: MAX_PAGE_SIZE,
    population_file: new File([`COUNTRY,YEAR,POPULATION\n${country},2022,1000`], 'people.csv'),
    aggregated_file: salesFile(country, [
      { ...AMOXICILLIN, PRODUCT_ID: 'other', LEVEL: 'T', PACKAGES: 1 },
    ]),
  }[field];
}

function sample(schema: JsonSchema, aim: Aim, field = ''): unknown {
  if (schema.type === 'array') return [sample(schema.items ?? {}, aim, field)];
  if (schema.properties) {
    const isSent = (name: string) =>
      schema.required?.includes(name) ||
      ID_FIELD.test(name) ||
      ['page_size', 'aggregated_file'].includes(name) ||
      (aim.country && COUNTRY_FIELD.test(name));
    const sent = Object.entries(schema.properties).filter(([name]) => isSent(name));
    return Object.fromEntries(sent.map(([name, inner]) => [name, sample(inner, aim, name)]));
  }
  const known = knownValue(field, aim) ?? schema.enum?.[0];
  if (known !== undefined) return known;
  if (schema.anyOf?.[0]) return sample(schema.anyOf[0], aim, field);
  if (schema.format === 'binary') return new File(['sample'], 'sample.csv');
  if (schema.type === 'boolean') return true;
  return schema.type === 'string' ? 'Sample' : Math.max(schema.minimum ?? 1, 1);
}

function hasField({ query, body }: Route, pattern: RegExp) {
  const fields = { ...query.properties, ...(body?.items ?? body)?.properties };
  return Object.keys(fields).some((field) => pattern.test(field));
}

export const takesCountry = (route: Route) => hasField(route, COUNTRY_FIELD);
export const takesId = (route: Route) => route.path.includes('{id}') || hasField(route, ID_FIELD);

/** Calls a route with the least that its schema accepts. */
export function callRoute(client: TestClient, route: Route, aim: Aim = {}, headers = {}) {
  const path = route.path.replace(/\{(\w+)\}/g, (_, name) => String(knownValue(name, aim) ?? 1));
  const query = new URLSearchParams(sample(route.query, aim) as Record<string, string>);
  const payload = route.body && (sample(route.body, aim) as Record<string, unknown>);
  if (!route.isForm) return client.send(route.method, `${path}?${query}`, { payload, headers });

  const form = new FormData();
  for (const [name, value] of Object.entries(payload ?? {})) form.append(name, value as Blob);
  return client.send(route.method, `${path}?${query}`, { payload: form, headers });
}
