import type { Readable } from 'node:stream';
import { create as contentDisposition } from 'content-disposition';
import type { FastifyReply } from 'fastify';

export interface Download {
  contentType: string;
  content: string | Buffer | Readable;
  /** Null for an image that pages show in place. */
  fileName: string | null;
}

export const CSV_TYPE = 'text/csv; charset=utf-8';

export function sendDownload(reply: FastifyReply, download: Download): FastifyReply {
  if (download.fileName) {
    void reply.header('content-disposition', contentDisposition(download.fileName));
  }
  // Whatever the file holds, a browser that opens it runs none of it.
  return reply
    .header('content-security-policy', "default-src 'none'; sandbox")
    .type(download.contentType)
    .send(download.content);
}
