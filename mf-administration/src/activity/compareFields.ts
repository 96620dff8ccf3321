export interface FieldChange {
  field: string;
  before: unknown;
  after: unknown;
  isChanged: boolean;
}

/** A value that is no record, such as a list, stands as one field named `value`. */
function fieldsOf(side: unknown): Map<string, unknown> {
  if (side === null || side === undefined) return new Map();
  const isRecord = typeof side === 'object' && !Array.isArray(side);
  return new Map(Object.entries(isRecord ? side : { value: side }));
}

/** Every field of either side, the changed ones first. */
export function compareFields(before: unknown, after: unknown): FieldChange[] {
  const [earlier, later] = [fieldsOf(before), fieldsOf(after)];
  return [...new Set([...earlier.keys(), ...later.keys()])]
    .map((field) => {
      const sides = { before: earlier.get(field) ?? null, after: later.get(field) ?? null };
      const isChanged = JSON.stringify(sides.before) !== JSON.stringify(sides.after);
      return { field, ...sides, isChanged };
    })
    .sort((one, other) => Number(other.isChanged) - Number(one.isChanged));
}
