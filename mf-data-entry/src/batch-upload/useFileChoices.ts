import { useState } from 'react';
import { UNNAMED_SOURCE } from '../sources/api';
import type { UploadChoices } from './api';

interface FileChoices {
  choices: UploadChoices;
  choose: (change: UploadChoices) => void;
  forget: () => void;
}

function withChange(choices: UploadChoices, change: UploadChoices): UploadChoices {
  const next = { ...choices, ...change };
  if (change.answers) next.answers = { ...choices.answers, ...change.answers };
  // Fixes were for the rows as they were read before.
  if (change.answers || 'encoding' in change) next.fixes = undefined;
  const isSameSource = (next.source ?? UNNAMED_SOURCE) === (choices.source ?? UNNAMED_SOURCE);
  // A replace that was chosen for one source's rows must not reach another's.
  return isSameSource ? next : { ...next, mode: undefined };
}

/** What the user says of one file. It is not in the address, and holds for one country. */
export function useFileChoices(country: string | undefined): FileChoices {
  const [held, setHeld] = useState<{ country?: string; choices: UploadChoices }>({ choices: {} });
  const choices = held.country === country ? held.choices : {};
  return {
    choices,
    choose: (change) => setHeld({ country, choices: withChange(choices, change) }),
    forget: () => setHeld({ choices: {} }),
  };
}
