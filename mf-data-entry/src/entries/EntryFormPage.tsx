import type { Entry } from '@amc-portal/shared-sdk/contract';
import {
  Page,
  QueryStates,
  useCountryChoice,
  useCountryName,
  useViewState,
} from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { useReferenceTables } from '../products/api';
import { useEntry } from './api';
import { EntryForm } from './EntryForm';
import { EntryStartPage } from './EntryStartPage';
import { useTexts } from './texts';

function FormOfYear(props: {
  country: string;
  year: number | string;
  entry?: Entry;
}): ReactElement {
  const t = useTexts();
  const purpose = t('formPurpose', { country: useCountryName(props.country), year: props.year });
  return (
    <Page title={t(props.entry ? 'editTitle' : 'add')} purpose={purpose}>
      <QueryStates query={useReferenceTables()}>
        {(tables) => <EntryForm {...props} tables={tables} />}
      </QueryStates>
    </Page>
  );
}

function StoredEntry({ id }: { id: string }): ReactElement {
  return (
    <QueryStates query={useEntry(id)}>
      {({ data }) => <FormOfYear country={data.country} year={data.year} entry={data} />}
    </QueryStates>
  );
}

export function EntryFormPage(): ReactElement {
  const [{ id, year, ...view }] = useViewState('id', 'country', 'year');
  const { country } = useCountryChoice(view.country);
  if (id) return <StoredEntry id={id} />;
  return country && year ? <FormOfYear country={country} year={year} /> : <EntryStartPage />;
}
