import { useApiMutation, type ApiMutation } from '@amc-portal/shared-sdk';
import type { CallName } from '@amc-portal/shared-sdk/contract';

const LISTS: CallName[] = [
  'GET resources/list/',
  'GET resources/list-faq/',
  'GET resources/contact-list/',
  'GET aggregate-data/graph-note-list/',
  'GET exports/report-content/',
];

export function useSupportChange<Name extends CallName>(name: Name): ApiMutation<Name> {
  return useApiMutation(name, { invalidates: LISTS });
}
