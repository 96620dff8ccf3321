import { LANGUAGES, roleName } from '@amc-portal/shared-sdk/contract';
import type { LoggedField } from '@amc-portal/shared-sdk/contract';
import { codeNames } from '../names/codeNames';
import type { CodeGroup } from '../names/codeNames';
import type { Wording } from './wording';

const NO_VALUE = '–';

/** The fields that hold codes. */
const GROUPS = new Map<string, CodeGroup>([
  ['status', 'status'],
  ['sector', 'sector'],
  ['level', 'level'],
  ['mode', 'upload_mode'],
  ['kind', 'source_kind'],
  ['tier', 'tier'],
  ['rhythm', 'rhythm'],
  ['scope', 'brand_scope'],
  ['route', 'route'],
  ['roa', 'route'],
  ['left_out', 'cause'],
]);

/** Records are logged whole, so a field may come in any spelling: `headerRow`, `HEADER_ROW`. */
function nameOf({ fields }: Wording, field: string): string {
  const key = field.replace(/([a-z])([A-Z])/g, '$1_$2').toLowerCase();
  return fields.get(key) ?? field.replaceAll('_', ' ');
}

function permissionName({ t }: Wording, code: string): string | undefined {
  const [action = '', area = ''] = code.split('_');
  const name = codeNames('permission_area', t.language).get(area);
  const value = codeNames('permission_action', t.language).get(action);
  return name && value
    ? t('log_labelled', { name, value })
    : codeNames('permission', t.language).get(code);
}

function wordFor(wording: Wording, field: string, code: string): string | undefined {
  const { language } = wording.t;
  if (field === 'role') return roleName(code, language);
  if (field === 'country' || field === 'input_country') return wording.countries.get(code);
  if (field === 'language') return new Map(Object.entries(LANGUAGES)).get(code);
  if (field === 'permissions') return permissionName(wording, code);
  const group = GROUPS.get(field);
  return (
    wording.values.get(`${field}.${code}`) ??
    (group && codeNames(group, language).get(code)) ??
    codeNames('table_choice', language).get(`${field}_${code}`)
  );
}

/** Numbers show as stored, since a year or an id must not be grouped like a figure. */
function textOf(wording: Wording, field: string, value: unknown): string {
  const { t } = wording;
  if (typeof value === 'boolean') return t(value ? 'log_yes' : 'log_no');
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string') return wordFor(wording, field, value) ?? (value || NO_VALUE);
  if (Array.isArray(value)) {
    const separator = value.some((one) => typeof one === 'object') ? '\n' : ', ';
    return value.map((one) => textOf(wording, field, one)).join(separator) || NO_VALUE;
  }
  const parts = Object.entries(value ?? {})
    .filter(([, part]) => part !== null)
    .map(([inner, part]) =>
      t('log_labelled', { name: nameOf(wording, inner), value: textOf(wording, inner, part) }),
    );
  return parts.join(', ') || NO_VALUE;
}

/** A value that is no record, such as a list, stands as one field named `value`. */
function fieldsOf(side: unknown): Map<string, unknown> {
  if (side === null) return new Map();
  const isRecord = typeof side === 'object' && !Array.isArray(side);
  return new Map(Object.entries(isRecord ? side : { value: side }));
}

/** Every field of either side in words, the changed ones first. */
export function describeFields(wording: Wording, before: unknown, after: unknown): LoggedField[] {
  const [earlier, later] = [fieldsOf(before), fieldsOf(after)];
  return [...new Set([...earlier.keys(), ...later.keys()])]
    .map((field) => {
      const [was, is] = [earlier.get(field) ?? null, later.get(field) ?? null];
      return {
        name: nameOf(wording, field),
        before: before === null ? null : textOf(wording, field, was),
        after: after === null ? null : textOf(wording, field, is),
        is_changed: before !== null && after !== null && JSON.stringify(was) !== JSON.stringify(is),
      };
    })
    .sort((one, other) => Number(other.is_changed) - Number(one.is_changed));
}
