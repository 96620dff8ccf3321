import { change, newToken, refund, spend } from '../../../platform';
import type { Database, Transaction } from '../../../platform';
import type { Account } from '../accounts';
import { admit, logWrongCode } from '../admit';
import type { SignInStep, Visitor } from '../admit';
import { consumeCode, storeCode } from '../oneTimeCodes';
import type { StoredCode } from '../oneTimeCodes';
import { codeCheckOf } from './codeCheck';

export async function askForApp(trx: Transaction, account: Account): Promise<SignInStep> {
  const challenge = newToken();
  await storeCode(trx, account.id, { purpose: 'app', hash: '', challenge });
  return { account, token: null, challenge, secondStep: 'app' };
}

export async function finishWithApp(
  database: Database,
  { account, begun }: { account: Account; begun: StoredCode },
  typed: string,
  visitor: Visitor,
): Promise<SignInStep> {
  const { method, allowances, pass } = codeCheckOf(account, typed, visitor.address);
  await spend(database, allowances);
  const step = await change(database, account, async (work) => {
    await consumeCode(work.trx, begun);
    await pass(work);
    return admit(work, account, visitor);
  }).catch(logWrongCode(database, account, visitor, method));
  await refund(database, allowances);
  return step;
}
