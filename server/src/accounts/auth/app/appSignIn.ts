import {
  ApiError,
  change,
  newToken,
  queueMail,
  refund,
  spend,
  translatorFor,
} from '../../../platform';
import type { Change, Database, Transaction } from '../../../platform';
import type { Account } from '../accounts';
import { admit, logWrongCode } from '../admit';
import type { SignInStep, Visitor } from '../admit';
import { failuresFrom } from '../allowances';
import { consumeCode, storeCode } from '../oneTimeCodes';
import type { StoredCode } from '../oneTimeCodes';
import { readTypedCode } from '../typedCode';
import { appAllowances, clearAppCounts } from './appAllowances';
import { takeAppCode } from './appCodes';
import { countRecoveryCodes, isRecoveryCode, takeRecoveryCode } from './recoveryCodes';

export async function askForApp(trx: Transaction, account: Account): Promise<SignInStep> {
  const challenge = newToken();
  await storeCode(trx, account.id, { purpose: 'app', hash: '', challenge });
  return { account, token: null, challenge, secondStep: 'app' };
}

async function passByAppCode({ trx }: Change, { id }: Account, code: string): Promise<void> {
  if (await takeAppCode(trx, id, code)) return;
  throw new ApiError(422, 'app_code_wrong', {}, { field: 'otp' });
}

async function passByRecoveryCode(
  { trx, log }: Change,
  account: Account,
  code: string,
): Promise<void> {
  const { id, email, country, language } = account;
  if (!(await takeRecoveryCode(trx, id, code))) {
    throw new ApiError(422, 'recovery_code_wrong', {}, { field: 'otp' });
  }
  await clearAppCounts(trx, id);
  const left = await countRecoveryCodes(trx, id);
  const t = translatorFor(language);
  await queueMail(trx, email, {
    subject: t('mail_recovery_subject'),
    paragraphs: [t('mail_recovery_intro', { left }), t('mail_not_you')],
  });
  log({
    kind: 'session',
    action: 'use_recovery_code',
    subject: email,
    country,
    after: { codes_left: left },
  });
}

/** Recovery codes cannot be guessed, so they work on when someone has used up the app's tries. */
export async function finishWithApp(
  database: Database,
  { account, begun }: { account: Account; begun: StoredCode },
  typed: string,
  visitor: Visitor,
): Promise<SignInStep> {
  const code = readTypedCode(typed);
  const isRecovery = isRecoveryCode(code);
  const allowances = [
    failuresFrom(visitor.address),
    ...(isRecovery ? [] : appAllowances(account.id)),
  ];
  await spend(database, allowances);
  const step = await change(database, account, async (work) => {
    await consumeCode(work.trx, begun);
    await (isRecovery ? passByRecoveryCode : passByAppCode)(work, account, code);
    return admit(work, account, visitor);
  }).catch(logWrongCode(database, account, visitor, isRecovery ? 'recovery' : 'app'));
  await refund(database, allowances);
  return step;
}
