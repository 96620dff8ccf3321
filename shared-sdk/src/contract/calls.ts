import type { z } from 'zod';
import { accessRequestCalls } from './accessRequests';
import { activityCalls } from './activity';
import { authCalls } from './auth';
import { chartCalls } from './charts';
import { countryCalls } from './countries';
import { populationCalls } from './population';
import { profileCalls } from './profile';
import { provinceCalls } from './provinces';
import { referenceCalls } from './reference';
import { roleCalls } from './roles';
import { submissionCalls } from './submissions';
import { systemCalls } from './system';
import { tableCalls } from './tables';
import { uploadCalls } from './uploads';
import { userCalls } from './users';

export const calls = {
  ...accessRequestCalls,
  ...activityCalls,
  ...authCalls,
  ...chartCalls,
  ...countryCalls,
  ...populationCalls,
  ...profileCalls,
  ...provinceCalls,
  ...referenceCalls,
  ...roleCalls,
  ...submissionCalls,
  ...systemCalls,
  ...tableCalls,
  ...uploadCalls,
  ...userCalls,
};

export type Calls = typeof calls;
export type CallName = keyof Calls;
export type CallPart = 'params' | 'query' | 'body' | 'form';

/** A part of a request as the client sends it. */
export type Sent<Name extends CallName, Part extends CallPart> =
  Calls[Name] extends Record<Part, infer Schema> ? z.input<Schema> : undefined;

/** A part of a request once the server has validated it. */
export type Received<Name extends CallName, Part extends CallPart> =
  Calls[Name] extends Record<Part, infer Schema> ? z.output<Schema> : undefined;

/** The JSON reply of a call, or `Download` for one that answers with a file. */
export type Reply<Name extends CallName, Download = never> = Calls[Name]['reply'] extends z.ZodType
  ? z.output<Calls[Name]['reply']>
  : Download;
