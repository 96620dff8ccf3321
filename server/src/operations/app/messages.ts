import { accountMessages } from '../../accounts';
import { consumptionMessages } from '../../consumption';
import { platformMessages } from '../../platform';
import { referenceMessages } from '../../reference';
import { resultMessages } from '../../results';
import { supportMessages } from '../../support';

/** Every sentence that the server says. */
export const MESSAGES = [
  platformMessages,
  accountMessages,
  supportMessages,
  referenceMessages,
  consumptionMessages,
  resultMessages,
];
