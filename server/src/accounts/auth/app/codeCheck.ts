import { ApiError, queueMail, translatorFor } from '../../../platform';
import type { Allowance, Change } from '../../../platform';
import type { Account } from '../accounts';
import { failuresFrom } from '../allowances';
import { readTypedCode } from '../typedCode';
import { appAllowances, clearAppCounts } from './appAllowances';
import { takeAppCode } from './appCodes';
import { countRecoveryCodes, isRecoveryCode, takeRecoveryCode } from './recoveryCodes';

interface CodeCheck {
  method: 'app' | 'recovery';
  allowances: Allowance[];
  /** Uses the code up, or refuses it at the field `otp`. */
  pass: (work: Change) => Promise<void>;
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
export function codeCheckOf(account: Account, typed: string, address: string): CodeCheck {
  const code = readTypedCode(typed);
  const isRecovery = isRecoveryCode(code);
  return {
    method: isRecovery ? 'recovery' : 'app',
    allowances: [failuresFrom(address), ...(isRecovery ? [] : appAllowances(account.id))],
    pass: (work) => (isRecovery ? passByRecoveryCode : passByAppCode)(work, account, code),
  };
}
