import { finished } from 'node:stream';
import { LIMITS, MIB } from '@amc-portal/shared-sdk/contract';
import type { Failure } from '@amc-portal/shared-sdk/contract';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { outageOf } from '../database/outage';
import { ApiError } from '../errors/ApiError';
import { reportFindings } from '../i18n/findingReport';
import { translatorFor } from '../i18n/translator';
import type { Translator } from '../i18n/translator';
import { describeInvalidRequest, InvalidRequest } from './validation';

function toApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  const outage = outageOf(error);
  if (outage) return new ApiError(503, outage);

  const { statusCode = 500 } = error as { statusCode?: number };
  if (statusCode === 413) {
    return new ApiError(413, 'body_too_large', { mebibytes: LIMITS.jsonBytes / MIB });
  }
  if (statusCode === 403 || statusCode === 404) return new ApiError(404, 'not_found');
  return statusCode < 500
    ? new ApiError(400, 'request_malformed')
    : new ApiError(500, 'server_error');
}

function describe(t: Translator, { code, params, details }: ApiError): Failure {
  const report = details.findings && reportFindings(t, details.findings);
  if (details.needsMapping) {
    return { code, message: t('mapping_needed'), needs_mapping: true, ...report };
  }
  const message = t(code, { first: report?.findings[0]?.message ?? '', ...params });
  if (details.isTyped) {
    const errors: Record<string, string[]> = {};
    for (const { column, message: text } of report?.findings ?? []) {
      if (column) (errors[column.toLowerCase()] ??= []).push(text);
    }
    return { code, message, errors, ...report };
  }
  const errors = details.field ? { [details.field]: [message] } : undefined;
  return { code, message, errors, ...report };
}

/**
 * A proxy that gets the reply before it has passed on the whole body drops the caller's connection
 * unannounced, which fails the caller's next request.
 */
function afterBody({ raw }: FastifyRequest, send: () => void): void {
  if (raw.complete === false) finished(raw.unpipe().resume(), send);
  else send();
}

/** Turns every error into the API's failure body. What caused a 5xx goes to the log only. */
export function handleError(error: unknown, request: FastifyRequest, reply: FastifyReply): void {
  const t = translatorFor(request.headers['accept-language']);
  void reply.type('application/json').removeHeader('content-disposition');
  if (error instanceof InvalidRequest) {
    const failure = describeInvalidRequest(t, error);
    afterBody(request, () => void reply.code(error.status).send(failure));
    return;
  }
  const refusal = toApiError(error);
  if (refusal.status >= 500) request.log.error({ err: error }, 'request failed');
  const { retryAfterSeconds } = refusal.details;
  if (retryAfterSeconds) void reply.header('retry-after', retryAfterSeconds);
  const failure = describe(t, refusal);
  const send = (): void => void reply.code(refusal.status).send(failure);
  // A body that is too large may have no end.
  if (refusal.status === 413) send();
  else afterBody(request, send);
}
