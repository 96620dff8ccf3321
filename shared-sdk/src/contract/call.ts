import type { z } from 'zod';

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

/** The shapes of one API call. They give validation, the OpenAPI document and the client's types. */
export interface Call {
  summary: string;
  params?: z.ZodType;
  query?: z.ZodType;
  /** A JSON body. */
  body?: z.ZodType;
  /** A multipart body. */
  form?: z.ZodType;
  /** `file` is a download. */
  reply: z.ZodType | 'file';
}

/** Calls by method and path below `/api/v1/`, such as `GET auth/user-detail/{id}/`. */
export type CallTable = Record<`${Method} ${string}`, Call>;
