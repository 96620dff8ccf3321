import type { Finding } from '../findings/finding';
import { subjectField } from './mapping';
import { ALL_FIELDS, type MappedTable } from './openMappedTable';

/** The file's header for each of our columns. Null where no single column stands for it. */
export type OwnHeaders = Record<string, string | null>;

/** A fact that came from the registry belongs to the label. */
export function ownHeadersOf({ mapping, positions, headers }: MappedTable): OwnHeaders {
  const fields = ALL_FIELDS.filter((field) => !(field in mapping.constants));
  return Object.fromEntries(
    fields.map((field) => {
      const standIn = field.endsWith('_PACKAGES') ? 'QUANTITY' : subjectField(mapping);
      return [field, headers[positions.get(field) ?? positions.get(standIn) ?? -1] ?? null];
    }),
  );
}

/** The checks that follow reading speak of our columns. */
export function underOwnHeaders(findings: Finding[], headers: OwnHeaders | undefined): Finding[] {
  if (!headers) return findings;
  return findings.map((finding) => {
    const column = headers[finding.column ?? ''];
    return column === undefined ? finding : { ...finding, column };
  });
}
