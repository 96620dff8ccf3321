import { accounts } from './001-accounts';
import { consumption } from './002-consumption';
import { accountSecurity } from './003-account-security';
import { accessRequests } from './004-access-requests';
import { activityGuard } from './005-activity-guard';
import { submissionHistory } from './006-submission-history';
import { registryAndEntries } from './007-registry-and-entries';
import { undoneUploads } from './008-undone-uploads';
import { graphNotes } from './009-graph-notes';
import { supportAndLanguages } from './010-support-and-languages';
import { dismissedWarnings } from './011-dismissed-warnings';
import { savedMappings } from './012-saved-mappings';
import { partYears } from './013-part-years';
import { sourcesAndProducts } from './014-sources-and-products';
import { rowsIntoDeliveries } from './015-rows-into-deliveries';
import { heldFiles } from './016-held-files';
import { brands } from './017-brands';
import { collection } from './018-collection';
import { supplierFiles } from './019-supplier-files';
import { hospitalActivity } from './020-hospital-activity';
import { hospitalUsers } from './021-hospital-users';
import { attempts } from './022-attempts';
import { sealedMail } from './023-sealed-mail';
import { authenticators } from './024-authenticators';
import { faqWordings } from './025-faq-wordings';
import { emailChanges } from './026-email-changes';
import { sessionsAndApiTokens } from './027-sessions-and-api-tokens';
import { jobs } from './028-jobs';
import { largeYears } from './029-large-years';
import { initialPasswords } from './030-initial-passwords';
import type { Migration } from './migration';

/** In order. A released migration is never edited: add another. */
export const MIGRATIONS: Record<string, Migration> = {
  '001-accounts': accounts,
  '002-consumption': consumption,
  '003-account-security': accountSecurity,
  '004-access-requests': accessRequests,
  '005-activity-guard': activityGuard,
  '006-submission-history': submissionHistory,
  '007-registry-and-entries': registryAndEntries,
  '008-undone-uploads': undoneUploads,
  '009-graph-notes': graphNotes,
  '010-support-and-languages': supportAndLanguages,
  '011-dismissed-warnings': dismissedWarnings,
  '012-saved-mappings': savedMappings,
  '013-part-years': partYears,
  '014-sources-and-products': sourcesAndProducts,
  '015-rows-into-deliveries': rowsIntoDeliveries,
  '016-held-files': heldFiles,
  '017-brands': brands,
  '018-collection': collection,
  '019-supplier-files': supplierFiles,
  '020-hospital-activity': hospitalActivity,
  '021-hospital-users': hospitalUsers,
  '022-attempts': attempts,
  '023-sealed-mail': sealedMail,
  '024-authenticators': authenticators,
  '025-faq-wordings': faqWordings,
  '026-email-changes': emailChanges,
  '027-sessions-and-api-tokens': sessionsAndApiTokens,
  '028-jobs': jobs,
  '029-large-years': largeYears,
  '030-initial-passwords': initialPasswords,
};
