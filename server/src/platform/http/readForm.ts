import { createHash } from 'node:crypto';
import { MIB } from '@amc-portal/shared-sdk/contract';
import type { MultipartFile } from '@fastify/multipart';
import type { FastifyRequest } from 'fastify';
import { ApiError } from '../errors/ApiError';
import type { QueuePlace } from './FileQueue';
import { QueuedFile } from './QueuedFile';

const MAX_FIELD_BYTES = 100_000;
const MAX_FIELDS = 30;
const MAX_NAME_LENGTH = 200;
/** A sender who is silent for this long loses their place in the queue. */
const SILENCE_MS = 2 * 60_000;

interface Reception {
  maxBytes: number;
  place: QueuePlace;
  silence: NodeJS.Timeout;
}

async function readFile(
  part: MultipartFile,
  { maxBytes, place, silence }: Reception,
): Promise<File> {
  place.reserve(0);
  const file = await place.open();
  const hash = createHash('sha256');
  let size = 0;
  for await (const chunk of part.file as AsyncIterable<Buffer>) {
    silence.refresh();
    size += chunk.length;
    if (size > maxBytes) continue;
    place.reserve(size);
    hash.update(chunk);
    await file.appendFile(chunk);
  }
  // A file cut at the limit would still parse, and give wrong figures.
  if (size > maxBytes || part.file.truncated) {
    throw new ApiError(413, 'file_too_large', { mebibytes: maxBytes / MIB });
  }
  const name = (part.filename || 'file').replace(/\p{Cc}/gu, '').slice(-MAX_NAME_LENGTH);
  return new QueuedFile(name.toWellFormed(), part.mimetype, size, file, hash.digest('hex'));
}

function isOwnFault(error: unknown): boolean {
  return ['mkdir', 'open', 'write'].includes(String((error as NodeJS.ErrnoException).syscall));
}

/** A multipart body as an object, with its one file in the queue. The caller releases the place. */
export async function readForm(
  request: FastifyRequest,
  maxBytes: number,
  place: QueuePlace,
): Promise<Record<string, unknown>> {
  if (!request.isMultipart()) throw new ApiError(400, 'form_expected');
  // Room for the whole file at once, so that files that arrive together do not all fail half-way.
  const announced = Number(request.headers['content-length'] ?? 0);
  if (announced > MIB) place.reserve(Math.min(announced, maxBytes));

  const limits = {
    fileSize: maxBytes + 1,
    files: 1,
    fields: MAX_FIELDS,
    fieldSize: MAX_FIELD_BYTES,
  };
  const fields = new Map<string, unknown>();
  const silence = setTimeout(() => request.raw.destroy(), SILENCE_MS);
  try {
    for await (const part of request.parts({ limits })) {
      if (fields.has(part.fieldname) || (part.type === 'field' && part.valueTruncated)) {
        throw new ApiError(400, 'request_malformed');
      }
      const isFile = part.type === 'file';
      const value = isFile ? await readFile(part, { maxBytes, place, silence }) : part.value;
      fields.set(part.fieldname, value);
    }
  } catch (error) {
    if (error instanceof ApiError || isOwnFault(error)) throw error;
    throw new ApiError(400, 'request_malformed');
  } finally {
    clearTimeout(silence);
  }
  return Object.fromEntries(fields);
}
