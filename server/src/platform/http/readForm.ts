import { MIB } from '@amc-portal/shared-sdk/contract';
import type { MultipartFile } from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import { ApiError } from '../errors/ApiError';

const MAX_FIELD_BYTES = 100_000;
const MAX_FIELDS = 30;
const MAX_NAME_LENGTH = 200;

async function readFile(part: MultipartFile, maxBytes: number): Promise<File> {
  const chunks: Buffer<ArrayBuffer>[] = [];
  let size = 0;
  for await (const chunk of part.file as AsyncIterable<Buffer<ArrayBuffer>>) {
    size += chunk.length;
    if (size <= maxBytes) chunks.push(chunk);
  }
  // A file cut at the limit would still parse, and give wrong figures.
  if (size > maxBytes || part.file.truncated) {
    throw new ApiError(413, 'file_too_large', { mebibytes: maxBytes / MIB });
  }
  const name = (part.filename || 'file').replace(/\p{Cc}/gu, '').slice(-MAX_NAME_LENGTH);
  return new File(chunks, name.toWellFormed(), { type: part.mimetype });
}

/** A multipart body as an object, with its one file as a `File`. */
export async function readForm(
  request: FastifyRequest,
  maxFileBytes: number,
): Promise<Record<string, unknown>> {
  if (!request.isMultipart()) throw new ApiError(400, 'form_expected');
  const limits = {
    fileSize: maxFileBytes + 1,
    files: 1,
    fields: MAX_FIELDS,
    fieldSize: MAX_FIELD_BYTES,
  };
  const fields = new Map<string, unknown>();
  try {
    for await (const part of request.parts({ limits })) {
      if (fields.has(part.fieldname) || (part.type === 'field' && part.valueTruncated)) {
        throw new ApiError(400, 'request_malformed');
      }
      const value = part.type === 'file' ? await readFile(part, maxFileBytes) : part.value;
      fields.set(part.fieldname, value);
    }
  } catch (error) {
    throw error instanceof ApiError ? error : new ApiError(400, 'request_malformed');
  }
  return Object.fromEntries(fields);
}
