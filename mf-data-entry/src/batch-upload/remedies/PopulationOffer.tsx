import { useCan } from '@amc-portal/shared-sdk';
import { PopulationForm, useCountryName } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { useTexts } from '../texts';
import { Offer } from './Offer';

const EXAMPLE_POPULATION = 5_000_000;

interface PopulationOfferProps {
  country: string;
  years: number[];
  isExample: boolean;
  onSaved: () => void;
}

export function PopulationOffer({ isExample, ...form }: PopulationOfferProps): ReactElement {
  const t = useTexts();
  const can = useCan();
  const country = useCountryName(form.country);
  const title = t('population.title', { years: form.years.map(String) });

  if (!can('add_totalpopulation')) return <Offer title={title} text={t('population.askOthers')} />;
  return (
    <Offer title={title} text={t('population.text', { country })}>
      {isExample && <strong>{t('population.example', { population: EXAMPLE_POPULATION })}</strong>}
      <PopulationForm {...form} />
    </Offer>
  );
}
