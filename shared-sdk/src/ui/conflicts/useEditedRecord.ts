import { useState } from 'react';
import { toastFailure } from '../../index';

/**
 * The record that a form edits, and a function for the form's `onStale` that loads it anew. It
 * follows no reload by itself: a new version under old values would overwrite someone's change unseen.
 */
export function useEditedRecord<Given extends object | undefined>(
  given: Given,
  load: (record: NonNullable<Given>) => Promise<{ data: NonNullable<Given> }>,
): [record: Given, reload: () => Promise<void>] {
  const [record, setRecord] = useState(given);
  if (!record && given) setRecord(given);

  async function reload(): Promise<void> {
    try {
      if (record) setRecord((await load(record)).data);
    } catch (error) {
      toastFailure(error);
      throw error;
    }
  }
  return [record, reload];
}
