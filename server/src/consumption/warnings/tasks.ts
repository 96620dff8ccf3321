import { ofOneMoment } from '../../platform';
import { acceptFix } from './acceptFix';
import { dismissWarning, listWarnings } from './storedWarnings';

export const warningTasks = { acceptFix, dismissWarning, listWarnings: ofOneMoment(listWarnings) };
