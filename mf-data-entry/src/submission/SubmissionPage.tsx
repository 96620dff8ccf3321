import { useCountryChoice, useViewState } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { YearList } from './YearList';
import { YearReview } from './YearReview';

export function SubmissionPage(): ReactElement {
  const [view] = useViewState('country', 'year');
  const { country, isFixed } = useCountryChoice(view.country);
  if (country && view.year) return <YearReview country={country} year={view.year} />;
  return <YearList country={isFixed ? country : view.country} />;
}
