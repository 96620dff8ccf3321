import type { CallName, CallPart, Sent } from '../contract';

type Part<Name extends CallName, Key extends CallPart> =
  Sent<Name, Key> extends undefined
    ? Partial<Record<Key, undefined>>
    : Record<never, never> extends Sent<Name, Key>
      ? Partial<Record<Key, Sent<Name, Key>>>
      : Record<Key, Sent<Name, Key>>;

export type CallOptions<Name extends CallName> = Part<Name, 'params'> &
  Part<Name, 'query'> &
  Part<Name, 'body'> &
  Part<Name, 'form'> &
  Pick<RequestParts, 'signal' | 'onProgress' | 'link' | 'jobId'>;

/** The options may be left out where the call needs none. */
export type CallArguments<Name extends CallName, Rest extends unknown[] = []> =
  Record<never, never> extends CallOptions<Name>
    ? [options?: CallOptions<Name>, ...rest: Partial<Rest>]
    : [options: CallOptions<Name>, ...rest: Partial<Rest>];

/** The options of any call, once the compiler has checked them against the contract. */
export interface RequestParts {
  params?: object;
  query?: object;
  body?: unknown;
  form?: object;
  signal?: AbortSignal;
  /** The token of a supplier's link, which takes the place of the sign-in. */
  link?: string;
  /** The same for each try at one change. */
  attemptKey?: string;
  /** Names the call's work for `JobProgress`. */
  jobId?: string;
  /** Told the share of a form that is sent, from 0 to 1. */
  onProgress?: (share: number) => void;
}
