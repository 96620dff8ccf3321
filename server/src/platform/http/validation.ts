import type { Failure } from '@amc-portal/shared-sdk/contract';
import type { FastifySchemaCompiler, FastifySerializerCompiler } from 'fastify';
import type { z } from 'zod';
import type { MessageCode } from '../i18n/messages';
import type { Translator } from '../i18n/translator';

type Issue = z.core.$ZodIssue;

export class InvalidRequest extends Error {
  /** A body whose fields are wrong is invalid content. Anything else is a malformed request. */
  readonly status: 400 | 422;

  constructor(
    readonly issues: Issue[],
    part: string | undefined,
  ) {
    super('The request does not match its schema');
    const isAboutFields = issues.every((issue) => issue.path.length > 0);
    this.status = part === 'body' && isAboutFields ? 422 : 400;
  }
}

export const validateWithZod: FastifySchemaCompiler<z.ZodType> =
  ({ schema, httpPart }) =>
  (input) => {
    const parsed = schema.safeParse(input, { reportInput: true });
    return parsed.success
      ? { value: parsed.data }
      : { error: new InvalidRequest(parsed.error.issues, httpPart) };
  };

/** A reply holds only the fields that its schema names, and one that does not fit it is not sent. */
export const serializeWithZod: FastifySerializerCompiler<z.ZodType> =
  ({ schema }) =>
  (reply) =>
    JSON.stringify(schema.parse(reply));

function describeIssue(t: Translator, issue: Issue): string {
  // A refinement names its message in `params.code`.
  if (issue.code === 'custom' && issue.params?.code) return t(issue.params.code as MessageCode);
  if (issue.input === undefined || issue.input === null || issue.input === '') {
    return t('field_required');
  }
  switch (issue.code) {
    case 'too_small': {
      const limit = String(issue.minimum);
      if (issue.origin === 'string') return t('field_too_short', { limit });
      return t(issue.inclusive ? 'field_too_small' : 'field_not_above', { limit });
    }
    case 'too_big':
      return t(issue.origin === 'string' ? 'field_too_long' : 'field_too_big', {
        limit: String(issue.maximum),
      });
    case 'invalid_value':
      return t('field_not_one_of', { values: issue.values.map(String).join(', ') });
    case 'invalid_format':
      return t(issue.format === 'email' ? 'field_not_email' : 'field_invalid');
    default:
      return t('field_invalid');
  }
}

export function describeInvalidRequest(t: Translator, { issues }: InvalidRequest): Failure {
  const errors = new Map<string, string[]>();
  for (const issue of issues.filter(({ path }) => path.length > 0)) {
    const field = issue.path.join('.');
    errors.set(field, [...new Set([...(errors.get(field) ?? []), describeIssue(t, issue)])]);
  }
  const [first] = errors;
  if (!first) return { code: 'request_malformed', message: t('request_malformed') };
  return {
    code: 'fields_invalid',
    message: t('fields_invalid', { field: first[0], problem: first[1].join(' ') }),
    errors: Object.fromEntries(errors),
  };
}
