function filledEntries(values: object): [string, unknown][] {
  return Object.entries(values)
    .map(([key, value]): [string, unknown] => [key, Array.isArray(value) ? value.join(',') : value])
    .filter(([, value]) => value !== undefined && value !== null && value !== '');
}

export function encodePath(template: string, params: object = {}): string {
  const values = new Map(filledEntries(params));
  return template.replace(/\{(\w+)\}/g, (_, name: string) =>
    encodeURIComponent(String(values.get(name))),
  );
}

export function encodeQuery(query: object = {}): string {
  const pairs = filledEntries(query).map(([key, value]) => [key, String(value)]);
  return new URLSearchParams(pairs).toString();
}

export function encodeForm(form: object): FormData {
  const data = new FormData();
  for (const [key, value] of filledEntries(form)) {
    data.append(key, value instanceof Blob ? value : String(value));
  }
  return data;
}
