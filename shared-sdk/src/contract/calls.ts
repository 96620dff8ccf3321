import type { z } from 'zod';
import { accessRequestCalls } from './accessRequests';
import { activityCalls } from './activity';
import { apiTokenCalls } from './apiTokens';
import { authCalls } from './auth';
import { authenticatorCalls } from './authenticator';
import { brandCalls } from './brands';
import { chartCalls } from './charts';
import { collectionCalls } from './collection';
import { comparisonCalls } from './comparison';
import { countryCalls } from './countries';
import { dhis2Calls } from './dhis2';
import { entryCalls } from './entries';
import { explanationCalls } from './explanation';
import { extractCalls } from './extract';
import { fileLineCalls } from './fileLines';
import { hospitalCalls } from './hospitals';
import { indicatorCalls } from './indicators';
import { jobCalls } from './jobs';
import { mappingCalls } from './mappings';
import { labelCalls } from './labels';
import { noteCalls } from './notes';
import { overviewCalls } from './overview';
import { populationCalls } from './population';
import { profileCalls } from './profile';
import { provinceCalls } from './provinces';
import { questionnaireCalls } from './questionnaire';
import { referenceCalls } from './reference';
import { regionalCalls } from './regional';
import { registryCalls } from './registry';
import { reportCalls } from './report';
import { roleCalls } from './roles';
import { rowCalls } from './rows';
import { sessionCalls } from './sessions';
import { sourceCalls } from './sources';
import { submissionCalls } from './submissions';
import { supplierFileCalls } from './supplierFiles';
import { supportCalls } from './support';
import { systemCalls } from './system';
import { tableCalls } from './tables';
import { uploadHistoryCalls } from './uploadHistory';
import { uploadCalls } from './uploads';
import { userCalls } from './users';
import { warningCalls } from './warnings';
import { whoFileCalls } from './whoFiles';

export const calls = {
  ...accessRequestCalls,
  ...activityCalls,
  ...apiTokenCalls,
  ...authCalls,
  ...authenticatorCalls,
  ...brandCalls,
  ...chartCalls,
  ...collectionCalls,
  ...comparisonCalls,
  ...countryCalls,
  ...dhis2Calls,
  ...entryCalls,
  ...explanationCalls,
  ...extractCalls,
  ...fileLineCalls,
  ...hospitalCalls,
  ...indicatorCalls,
  ...jobCalls,
  ...mappingCalls,
  ...labelCalls,
  ...noteCalls,
  ...overviewCalls,
  ...populationCalls,
  ...profileCalls,
  ...provinceCalls,
  ...questionnaireCalls,
  ...referenceCalls,
  ...regionalCalls,
  ...registryCalls,
  ...reportCalls,
  ...roleCalls,
  ...rowCalls,
  ...sessionCalls,
  ...sourceCalls,
  ...submissionCalls,
  ...supplierFileCalls,
  ...supportCalls,
  ...systemCalls,
  ...tableCalls,
  ...uploadCalls,
  ...uploadHistoryCalls,
  ...userCalls,
  ...warningCalls,
  ...whoFileCalls,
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
