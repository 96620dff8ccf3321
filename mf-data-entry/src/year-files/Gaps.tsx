import type { ApiFailure } from '@amc-portal/shared-sdk';
import type { WhoConsents, WhoGap } from '@amc-portal/shared-sdk/contract';
import { Alert, Checkbox } from 'antd';
import { useState, type ReactElement } from 'react';
import { useTexts } from './texts';

type Consent = keyof WhoConsents;

export interface Consents {
  asked: Consent[];
  given: WhoConsents;
  give: (consent: Consent, isGiven: boolean) => void;
  isBlocked: boolean;
  /** For a refusal that only the user's own copy can show. It throws the failure on. */
  heed: (failure: ApiFailure) => never;
  forget: () => void;
}

export function useConsents(gaps: WhoGap[]): Consents {
  const [ticked, setTicked] = useState<Partial<WhoConsents>>({});
  const [isCopyDifferent, setIsCopyDifferent] = useState(false);
  const errors = gaps.filter(({ severity }) => severity === 'error');
  const asked = new Set(errors.flatMap(({ lifted_by }) => lifted_by ?? []));
  if (isCopyDifferent) asked.add('accept_differences');
  const isGiven = (consent: Consent): boolean => asked.has(consent) && ticked[consent] === true;
  return {
    asked: [...asked],
    given: {
      estimate_year: isGiven('estimate_year'),
      accept_differences: isGiven('accept_differences'),
    },
    give: (consent, value) => setTicked({ ...ticked, [consent]: value }),
    isBlocked: errors.some(({ lifted_by }) => !lifted_by) || ![...asked].every(isGiven),
    heed(failure) {
      if (failure.code === 'who_file_differs') setIsCopyDifferent(true);
      throw failure;
    },
    forget() {
      setTicked({});
      setIsCopyDifferent(false);
    },
  };
}

/** What a file cannot hold as it stands, and what the user may agree to instead. */
export function Gaps({ gaps, consents }: { gaps: WhoGap[]; consents: Consents }): ReactElement {
  const t = useTexts();
  return (
    <>
      {gaps.map(({ message, severity, lifted_by }, index) => (
        <Alert
          key={index}
          role="note"
          showIcon
          type={severity === 'error' && !lifted_by ? 'error' : 'warning'}
          title={message}
        />
      ))}
      {consents.asked.map((consent) => (
        <Checkbox
          key={consent}
          checked={consents.given[consent]}
          onChange={({ target }) => consents.give(consent, target.checked)}
        >
          {t(`consents.${consent}`)}
        </Checkbox>
      ))}
    </>
  );
}
