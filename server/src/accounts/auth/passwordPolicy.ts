import { PASSWORD_LENGTH } from '@amc-portal/shared-sdk/contract';
import { ApiError } from '../../platform';
import { hashPassword } from './passwords';

/** What a list of common passwords, with their usual disguises, finds within a million tries. */
const FEWEST_GUESSES = 1e6;
/** The estimate slows down with length, and what is guessable shows early. */
const JUDGED_LENGTH = 40;

type Estimate = (password: string, knownWords: string[]) => { guesses: number };
let estimator: Promise<Estimate> | undefined;

// Loaded at first need: the lists take a while to read.
async function loadEstimator(): Promise<Estimate> {
  const { ZxcvbnFactory } = await import('@zxcvbn-ts/core');
  const { adjacencyGraphs, dictionary } = await import('@zxcvbn-ts/language-common');
  const zxcvbn = new ZxcvbnFactory({ graphs: adjacencyGraphs, dictionary });
  return (password, knownWords) => zxcvbn.check(password, knownWords);
}

/** Hashes a password that the policy allows, and refuses any other at `field`. */
export async function hashNewPassword(
  password: string,
  email: string,
  field: string,
): Promise<string> {
  const { length } = Array.from(password);
  if (length < PASSWORD_LENGTH.least || length > PASSWORD_LENGTH.most) {
    throw new ApiError(422, 'password_length', PASSWORD_LENGTH, { field });
  }
  const estimate = await (estimator ??= loadEstimator());
  const knownWords = [email.slice(0, JUDGED_LENGTH), 'amcportal', 'administrator'];
  const { guesses } = estimate(password.slice(0, JUDGED_LENGTH), knownWords);
  if (guesses < FEWEST_GUESSES) throw new ApiError(422, 'password_common', {}, { field });
  return hashPassword(password);
}
