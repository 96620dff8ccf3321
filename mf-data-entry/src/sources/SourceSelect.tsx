import { useCan } from '@amc-portal/shared-sdk';
import { FailedState, matchesSearch } from '@amc-portal/shared-sdk/ui';
import { Select, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { AddSourceDialog } from './AddSourceDialog';
import { UNNAMED_SOURCE, useSourceChoices } from './api';
import { useTexts } from './texts';

/** No name can hold a control character. */
const ADD = '\nadd';

interface SourceSelectProps {
  country: string | undefined;
  /** A source's name, or `-` for the unnamed source. Inside a `Form.Item`, the form gives these three. */
  value?: string;
  onChange?: (name: string | undefined) => void;
  id?: string;
  disabled?: boolean;
  isClearable?: boolean;
  /** Offers only the sources that the country has. */
  isExistingOnly?: boolean;
  /** A name that is not offered. */
  except?: string;
}

/** A searchable choice among a country's sources, which can add one. */
export function SourceSelect(props: SourceSelectProps): ReactElement {
  const { country, value, onChange, id, isClearable, isExistingOnly, except } = props;
  const t = useTexts();
  const canAdd = useCan()('add_glassproductdata', 'add_glassformproductdata') && !isExistingOnly;
  const [search, setSearch] = useState('');
  const [newName, setNewName] = useState<string>();
  const all = useSourceChoices(country);
  const isCutShort = all.data !== undefined && all.data.count > all.data.results.length;
  const found = useSourceChoices(country, (isCutShort && search.trim()) || undefined);

  const sources = found.data?.results ?? [];
  const named = sources
    .filter(({ name }) => name !== '')
    .map(({ name, kind, other_names }) => ({ value: name, label: name, kind, other_names }));
  const unnamed = { value: UNNAMED_SOURCE, label: t('unnamed'), kind: null, other_names: [] };
  const hasUnnamed = !isExistingOnly || sources.some(({ name }) => name === '');
  const matches = [...named, ...(hasUnnamed ? [unnamed] : [])]
    .filter((one) => one.value !== except)
    .filter((one) => [one.label, ...one.other_names].some((name) => matchesSearch(name, search)))
    .map(({ value, label, kind }) => ({ value, label, note: kind && t(`kinds.${kind}`) }));
  const typed = search.trim();
  const addition = {
    value: ADD,
    label: typed ? t('addNamed', { name: typed }) : t('add'),
    note: null,
  };

  return (
    <>
      <Select<string | undefined, (typeof matches)[number]>
        id={id}
        style={{ width: '100%' }}
        // Without null, the control would keep the option that adds a source as its own value.
        value={value ?? null}
        allowClear={isClearable}
        disabled={country ? props.disabled : true}
        loading={found.isFetching}
        placeholder={t('choose')}
        notFoundContent={t('notFound')}
        options={canAdd ? [...matches, addition] : matches}
        labelRender={() => (value === UNNAMED_SOURCE ? t('unnamed') : value)}
        optionRender={({ data: { value, label, note } }) => (
          <>
            <bdi style={{ fontWeight: value === ADD ? 600 : undefined }}>{label}</bdi>{' '}
            {note && <Typography.Text type="secondary">{note}</Typography.Text>}
          </>
        )}
        showSearch={{ filterOption: false, searchValue: search, onSearch: setSearch }}
        onChange={(name) => {
          setSearch('');
          if (name === ADD) setNewName(typed);
          else onChange?.(name);
        }}
      />
      {found.error && !found.isFetching && (
        <FailedState error={found.error} onRetry={() => void found.refetch()} />
      )}
      {country && newName !== undefined && (
        <AddSourceDialog
          country={country}
          name={newName}
          onAdded={onChange}
          onClose={() => setNewName(undefined)}
        />
      )}
    </>
  );
}
