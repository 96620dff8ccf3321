import { randomInt } from 'node:crypto';
import { hashToken } from '../../../platform';
import type { Queries, Transaction } from '../../../platform';

const COUNT = 10;
/** Without i, l, o and u, which are misread on paper. */
const ALPHABET = '0123456789abcdefghjkmnpqrstvwxyz';
/** 120 bits in all, so a fast hash is enough. */
const GROUPS = 6;
const GROUP_LENGTH = 4;

function newRecoveryCode(): string {
  const group = (): string =>
    Array.from({ length: GROUP_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  return Array.from({ length: GROUPS }, group).join('-');
}

/** The server's secret has no part in it, so that the codes outlast its loss. */
function hashOf(code: string): string {
  return hashToken(
    code.toLowerCase().replaceAll('-', '').replaceAll('o', '0').replace(/[il]/g, '1'),
  );
}

export function isRecoveryCode(code: string): boolean {
  return code.length === GROUPS * GROUP_LENGTH;
}

export async function replaceRecoveryCodes(trx: Transaction, userId: number): Promise<string[]> {
  const codes = Array.from({ length: COUNT }, newRecoveryCode);
  await trx.deleteFrom('recovery_codes').where('user_id', '=', userId).execute();
  await trx
    .insertInto('recovery_codes')
    .values(codes.map((code) => ({ user_id: userId, hash: hashOf(code) })))
    .execute();
  return codes;
}

/** Tells whether the code is right and new, and uses it up. */
export async function takeRecoveryCode(
  trx: Transaction,
  userId: number,
  code: string,
): Promise<boolean> {
  const taken = trx
    .deleteFrom('recovery_codes')
    .where('user_id', '=', userId)
    .where('hash', '=', hashOf(code))
    .returning('user_id');
  return Boolean(await taken.executeTakeFirst());
}

export async function countRecoveryCodes(db: Queries, userId: number): Promise<number> {
  const codes = db.selectFrom('recovery_codes').select('user_id').where('user_id', '=', userId);
  return (await codes.execute()).length;
}
