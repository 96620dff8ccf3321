import { answersField } from './answers';
import type { Upload, UploadChoices } from './api';

type Form = Omit<UploadChoices, 'answers'> & { country: string; answers?: string };

/** The preview and the real upload send the same form. */
export function formOf({ country, choices }: Upload): Form {
  return { ...choices, country, answers: answersField(choices.answers) };
}

/** The part of the form that says how to read the file. */
export function readingOf(upload: Upload): Omit<Form, 'mode' | 'fixes' | 'dismissals'> {
  const choices = { ...upload.choices, mode: undefined, fixes: undefined, dismissals: undefined };
  return formOf({ ...upload, choices });
}
