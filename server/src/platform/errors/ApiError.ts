import { hasError } from '@amc-portal/amc-core';
import type { Finding } from '@amc-portal/amc-core';
import { digestFindings } from '../i18n/findingReport';
import type { FindingDigest } from '../i18n/findingReport';
import type { MessageCode, MessageParams } from '../i18n/messages';

export type ErrorStatus = 400 | 401 | 403 | 404 | 409 | 413 | 422 | 429 | 500 | 503;

export interface ErrorDetails {
  /** The field at which a form shows the message. */
  field?: string;
  findings?: FindingDigest;
  /** The findings are about a typed record, and their columns are its fields. */
  isTyped?: boolean;
  /** A column mapping can lift the refusal. */
  needsMapping?: boolean;
  retryAfterSeconds?: number;
}

/** A refusal that the user should read. It holds a code, and becomes a sentence in the reply. */
export class ApiError extends Error {
  constructor(
    readonly status: ErrorStatus,
    readonly code: MessageCode,
    readonly params: MessageParams = {},
    readonly details: ErrorDetails = {},
  ) {
    super(code);
  }
}

export function found<Value>(value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new ApiError(404, 'not_found');
  return value;
}

/** A request that names no version overwrites whatever is stored. */
export function assertVersion(stored: { version: number }, edited: number | undefined): void {
  if (edited !== undefined && edited !== stored.version) throw new ApiError(409, 'stale_edit');
}

export function fileRefusal(findings: readonly Finding[]): ApiError {
  const count = findings.filter((finding) => finding.severity === 'error').length;
  return new ApiError(422, 'file_refused', { count }, { findings: digestFindings(findings) });
}

export function fieldRefusal(findings: readonly Finding[]): ApiError {
  const errors = findings.filter(({ severity }) => severity === 'error');
  return new ApiError(
    422,
    'record_invalid',
    {},
    { findings: digestFindings(errors), isTyped: true },
  );
}

export function refuseOnError(findings: readonly Finding[]): void {
  if (hasError(findings)) throw fileRefusal(findings);
}
