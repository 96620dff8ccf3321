import {
  ATTEMPT_HEADER,
  calls,
  failure,
  JOB_HEADER,
  LIMITS,
  LINK_HEADER,
} from '@amc-portal/shared-sdk/contract';
import type { Call, CallName, Method, Received, Reply } from '@amc-portal/shared-sdk/contract';
import type { FastifyInstance, FastifyReply, FastifyRequest, FastifySchema } from 'fastify';
import { answerOnce } from '../attempts/answerOnce';
import { AttemptKey } from '../attempts/AttemptKey';
import type { Database } from '../database/database';
import { translatorFor } from '../i18n/translator';
import type { Translator } from '../i18n/translator';
import { currentCaller, ownerOf } from '../workers/caller';
import type { Actor } from './actor';
import { sendDownload } from './download';
import type { Download } from './download';
import type { FileQueue, QueuePlace } from './FileQueue';
import { checkNamedCountries, checkPermission } from './guard';
import type { Guard } from './guard';
import { networkOf } from './networkOf';
import { readForm } from './readForm';

export const API_PREFIX = '/api/v1/';

export interface RouteInput<Name extends CallName, Caller = Actor> {
  params: Received<Name, 'params'>;
  query: Received<Name, 'query'>;
  body: Received<Name, 'body'>;
  form: Received<Name, 'form'>;
  actor: Caller;
  /** The one source to which the caller is limited: a link's, or a hospital user's. */
  sourceId: number | null;
  /** The client's network, as throttles count it. */
  address: string;
  t: Translator;
  request: FastifyRequest;
  reply: FastifyReply;
}

type Handler<Name extends CallName, Caller> = (
  input: RouteInput<Name, Caller>,
) => Reply<Name, Download> | Promise<Reply<Name, Download>>;

type CallerOf<Access extends Guard> = Access['permission'] extends 'public'
  ? null
  : Access extends { link: unknown }
    ? Actor | null
    : Actor;

/** Serves a call of the contract, which holds its schemas, behind a guard. */
export type AddRoute = <Name extends CallName, const Access extends Guard>(
  name: Name,
  guard: Access,
  handler: Handler<Name, CallerOf<Access>>,
) => void;

function withoutEmpty(fields: unknown): Record<string, unknown> {
  return Object.fromEntries(Object.entries(fields ?? {}).filter(([, value]) => value !== ''));
}

function schemaOf(path: string, call: Call, guard: Guard): FastifySchema {
  const body = call.form ?? call.body;
  const ways: Record<string, string[]>[] = guard.link
    ? [{ bearer: [] }, { link: [] }]
    : [{ bearer: [] }];
  const schema = {
    summary: call.summary,
    tags: [path.split('/')[0] ?? ''],
    security: guard.permission === 'public' ? [] : ways,
    'x-permission': guard.permission,
    'x-reach': guard.reach,
    ...(call.params && { params: call.params }),
    ...(call.query && { querystring: call.query }),
    ...(body && { body }),
    ...(call.form && { consumes: ['multipart/form-data'] }),
    ...(call.reply !== 'file' && { response: { 200: call.reply, '4xx': failure } }),
  };
  return schema;
}

/** Every request passes the same steps: sign-in, permission, country, content, handler. */
export function createRouter(
  app: FastifyInstance,
  { database, files }: { database: Database; files: FileQueue },
  authenticate: (request: FastifyRequest) => Promise<Actor>,
): AddRoute {
  const actors = new WeakMap<FastifyRequest, Actor>();
  const linkedSources = new WeakMap<FastifyRequest, number>();
  const places = new WeakMap<FastifyRequest, QueuePlace>();
  const ownerOfRequest = (request: FastifyRequest): string =>
    ownerOf(actors.get(request), linkedSources.get(request));

  async function receiveForm(request: FastifyRequest, guard: Guard): Promise<unknown> {
    const place = files.placeFor(ownerOfRequest(request));
    places.set(request, place);
    try {
      return withoutEmpty(await readForm(request, guard.maxFileBytes ?? LIMITS.fileBytes, place));
    } catch (error) {
      // The refusal itself waits for the rest of the body, which may never come.
      await place.release();
      throw error;
    }
  }

  async function releaseFile(request: FastifyRequest): Promise<void> {
    await places.get(request)?.release();
  }

  return (name, guard, handler) => {
    const call: Call = calls[name];
    const [method, path] = name.split(' ') as [Method, string];
    app.route({
      method,
      url: API_PREFIX + path.replace(/\{(\w+)\}/g, ':$1'),
      schema: schemaOf(path, call, guard),
      async onRequest(request, reply) {
        void reply.header('cache-control', 'no-store');
        if (guard.permission === 'public') return;
        const token = request.headers[LINK_HEADER];
        if (guard.link && typeof token === 'string') {
          linkedSources.set(request, await guard.link(token, networkOf(request.ip)));
          return;
        }
        const actor = await authenticate(request);
        actors.set(request, actor);
        checkPermission(actor, guard);
      },
      async preValidation(request) {
        request.query = withoutEmpty(request.query);
        request.body = call.form ? await receiveForm(request, guard) : (request.body ?? {});
        const actor = actors.get(request);
        if (actor && guard.reach === 'own-country') {
          checkNamedCountries(actor, request.query);
          checkNamedCountries(actor, request.body);
        }
      },
      // Every reply passes here, a refusal too, even when its caller has left.
      ...(call.form && { onSend: releaseFile }),
      async handler(request, reply) {
        const { params, query, body } = request;
        const t = translatorFor(request.headers['accept-language']);
        const caller = actors.get(request);
        const actor = caller ? { ...caller, language: t.language } : null;
        const address = networkOf(request.ip);
        const sourceId = linkedSources.get(request) ?? actor?.hospitalId ?? null;
        const input = {
          params,
          query,
          body,
          form: body,
          actor,
          sourceId,
          address,
          t,
          request,
          reply,
        };
        const owner = ownerOfRequest(request);
        const jobId = request.headers[JOB_HEADER]?.toString() ?? null;
        const waiting = { owner, jobId, hasLeft: (): boolean => reply.raw.destroyed };
        // Fastify has checked each part against the schema from which the handler's type comes.
        const work = (): unknown =>
          currentCaller.run(waiting, handler, input as Parameters<typeof handler>[0]);
        if (call.reply === 'file') return sendDownload(reply, (await work()) as Download);

        const header = request.headers[ATTEMPT_HEADER];
        if (method === 'GET' || guard.permission === 'public' || typeof header !== 'string') {
          return work();
        }
        const key = new AttemptKey(owner, header);
        return answerOnce({ database, log: request.log }, key, [name, params, query, body], work);
      },
    });
  };
}
