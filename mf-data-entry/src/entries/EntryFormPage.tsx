import type { Entry, YearSources } from '@amc-portal/shared-sdk/contract';
import {
  LinkButton,
  Page,
  QueryStates,
  useCountryChoice,
  useCountryName,
  useViewState,
} from '@amc-portal/shared-sdk/ui';
import { useState, type ReactElement } from 'react';
import { useReferenceTables } from '../products/api';
import { ENTRIES_PATH, useEntry, useFormSources } from './api';
import { EntryForm } from './EntryForm';
import { EntryStartPage } from './EntryStartPage';
import { LockedYear } from './LockedYear';
import { useTexts } from './texts';

interface YearProps {
  country: string;
  year: number;
  entry?: Entry;
}

function FormUnlessLocked(props: YearProps & { sources: YearSources }): ReactElement {
  const t = useTexts();
  const tables = useReferenceTables();
  const isLocked = props.sources.is_locked;
  // What has been typed stays in sight when the year is submitted meanwhile.
  const [wasLocked] = useState(isLocked);
  return (
    <>
      {isLocked && <LockedYear country={props.country} year={props.year} />}
      {isLocked && wasLocked ? (
        <div>
          <LinkButton to={ENTRIES_PATH}>{t('back')}</LinkButton>
        </div>
      ) : (
        <QueryStates query={tables}>{(data) => <EntryForm {...props} tables={data} />}</QueryStates>
      )}
    </>
  );
}

function FormOfYear(props: YearProps): ReactElement {
  const t = useTexts();
  const purpose = t('formPurpose', { country: useCountryName(props.country), year: props.year });
  return (
    <Page title={t(props.entry ? 'editTitle' : 'add')} purpose={purpose}>
      <QueryStates query={useFormSources(props.country, props.year)}>
        {(sources) => <FormUnlessLocked {...props} sources={sources} />}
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
  return country && year ? (
    <FormOfYear country={country} year={Number(year)} />
  ) : (
    <EntryStartPage />
  );
}
