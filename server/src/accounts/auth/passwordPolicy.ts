import { LANGUAGE_CODES, PASSWORD_LENGTH } from '@amc-portal/shared-sdk/contract';
import { iso31661Alpha3ToAlpha2 } from 'iso-3166';
import { ApiError } from '../../platform';
import type { Services } from '../../platform';
import type { PasswordJudge } from './passwordJudge';
import { hashPassword, isPasswordRight } from './passwords';

export interface PasswordServices extends Services {
  passwords: PasswordJudge;
}

export interface PasswordOwner {
  name: string;
  email: string;
  country?: string | null;
}

function detailsOf({ name, email, country }: PasswordOwner): string[] {
  // Without the address's ending, since "com" and "org" stand in many a word.
  const details = [name, ...email.replace(/\.[^.@]+$/, '').split('@')];
  const region = iso31661Alpha3ToAlpha2[country ?? ''];
  if (!region) return details;
  return details.concat(
    LANGUAGE_CODES.flatMap(
      (code) => new Intl.DisplayNames(code, { type: 'region' }).of(region) ?? [],
    ),
  );
}

export function hasAllowedLength(password: string): boolean {
  const { length } = Array.from(password);
  return length >= PASSWORD_LENGTH.least && length <= PASSWORD_LENGTH.most;
}

/** Hashes a password that the policy allows, and refuses any other at `field`. */
export async function hashNewPassword(
  judge: PasswordJudge,
  password: string,
  owner: PasswordOwner,
  field: string,
): Promise<string> {
  if (!hasAllowedLength(password)) {
    throw new ApiError(422, 'password_length', PASSWORD_LENGTH, { field });
  }
  const weakness = await judge.findWeakness({ password, details: detailsOf(owner) });
  if (weakness) throw new ApiError(422, weakness, {}, { field });
  return hashPassword(password);
}

/** Call it after every other check, or a request that fails anyway could try guesses for free. */
export async function assertNotPresentPassword(
  presentHash: string | null,
  password: string,
  field: string,
): Promise<void> {
  if (presentHash && (await isPasswordRight(presentHash, password))) {
    throw new ApiError(422, 'password_reused', {}, { field });
  }
}
