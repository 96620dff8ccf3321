import {
  EmptyState,
  LinkButton,
  Page,
  QueryStates,
  UnseenCountry,
} from '@amc-portal/shared-sdk/ui';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import { CoverageNote } from '../figure-coverage/CoverageNote';
import { useCountriesWithData } from '../dashboard/api';
import { useComparison } from './api';
import { ComparisonFilters } from './ComparisonFilters';
import { ComparisonTable } from './ComparisonTable';
import { useTexts } from './texts';
import { useCaveats } from './useCaveats';
import { listOf, NO_CHOICES, useChoices } from './useChoices';
import { YearLines } from './YearLines';
import { YearRanking } from './YearRanking';

export function CountryAnalysisPage(): ReactElement {
  const t = useTexts();
  const [choices, choose] = useChoices();
  const countries = useCountriesWithData();
  const comparison = useComparison(choices);
  const caveats = useCaveats(comparison.data ?? []);
  const reset = Object.values(choices).some(Boolean) && (
    <Button onClick={() => choose(NO_CHOICES)}>{t('filters.reset')}</Button>
  );

  return (
    <Page title={t('title')} purpose={t('purpose')} action={reset}>
      <QueryStates
        query={countries}
        isEmpty={(all) => all.length === 0}
        empty={
          <EmptyState
            title={t('empty.title')}
            description={t('empty.description')}
            actions={<LinkButton to="/">{t('empty.dashboard')}</LinkButton>}
          />
        }
      >
        {(all) => (
          <>
            <ComparisonFilters countries={all} />
            {listOf(choices.countries?.toUpperCase())
              .filter((code) => !all.some(({ iso3 }) => iso3 === code))
              .map((code) => (
                <UnseenCountry key={code} iso3={code} />
              ))}
            <QueryStates
              query={comparison}
              height={400}
              isEmpty={(entries) => entries.every(({ ddd }) => ddd === null)}
              empty={<EmptyState title={t('empty.filtered')} actions={reset} />}
            >
              {(entries) => (
                <>
                  {caveats.length > 0 && (
                    <CoverageNote title={t('caveats.title')} caveats={caveats} />
                  )}
                  <YearLines comparison={comparison} />
                  <YearRanking comparison={comparison} />
                  <ComparisonTable entries={entries} />
                </>
              )}
            </QueryStates>
          </>
        )}
      </QueryStates>
    </Page>
  );
}
