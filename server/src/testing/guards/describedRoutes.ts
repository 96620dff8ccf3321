import type { TestPortal } from '../testPortal';

export interface JsonSchema {
  type?: string;
  format?: string;
  enum?: unknown[];
  minimum?: number;
  anyOf?: JsonSchema[];
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  required?: string[];
}

interface Operation {
  'x-permission': string | string[];
  'x-reach': string;
  parameters?: { in: string; name: string; required: boolean; schema: JsonSchema }[];
  requestBody?: { content: Record<string, { schema: JsonSchema }> };
}

const POPULATION_EDIT = /glass-data\/population-(create|update)\//;

/** A table's columns are free-form in the schema. Those of the population name a country. */
function withColumns(path: string, body: JsonSchema | undefined): JsonSchema | undefined {
  if (!POPULATION_EDIT.test(path)) return body;
  const columns = { country: {}, year: {}, population: {} };
  return { properties: { ...body?.properties, ...columns }, required: Object.keys(columns) };
}

function toRoute(method: string, path: string, operation: Operation) {
  const inQuery = (operation.parameters ?? []).filter((one) => one.in === 'query');
  const [type, content] = Object.entries(operation.requestBody?.content ?? {})[0] ?? [];
  const query: JsonSchema = {
    type: 'object',
    properties: Object.fromEntries(inQuery.map(({ name, schema }) => [name, schema])),
    required: inQuery.filter(({ required }) => required).map(({ name }) => name),
  };
  return {
    name: `${method} ${path}`,
    method,
    path,
    permission: operation['x-permission'],
    reach: operation['x-reach'],
    query,
    body: withColumns(path, content?.schema),
    isForm: type === 'multipart/form-data',
  };
}

export type Route = ReturnType<typeof toRoute>;

/** Every route of the OpenAPI document, by its name in the contract. */
export async function readRoutes(portal: TestPortal): Promise<Route[]> {
  const { body } = await portal.anonymous.get('openapi.json');
  return Object.entries<Record<string, Operation>>(body.paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]) =>
      toRoute(method.toUpperCase(), path.replace('/api/v1/', ''), operation),
    ),
  );
}
