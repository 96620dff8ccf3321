import type { ReferenceTables } from '@amc-portal/amc-core';
import { matchesSearch } from '@amc-portal/shared-sdk/ui';
import { Flex, Select, Typography } from 'antd';
import { useId, useMemo, useState, type ReactElement } from 'react';
import { useTexts } from './texts';

const NO_ANTIMICROBIAL = '-';
/** Lines of the index that name no substance. */
const CATCH_ALL = /^(combinations?|various|not classified)\b/i;

function substancesOf({ atc }: ReferenceTables): string[] {
  const names = atc.filter(({ level }) => level === 5).map(({ name }) => name);
  return [...new Set(names)].filter((name) => !CATCH_ALL.test(name)).sort();
}

/** Those that start with the search lead: Enter after "ofloxacin" must not pick ciprofloxacin. */
function matching(names: string[], search: string): string[] {
  const start = search.trim().toLowerCase();
  const rank = (name: string): number => (name.toLowerCase().startsWith(start) ? 0 : 1);
  return names.filter((name) => matchesSearch(name, search)).sort((a, b) => rank(a) - rank(b));
}

interface SubstancePickerProps {
  brand: string;
  picked: string | undefined;
  /** How many labels go if the brand is no antimicrobial. */
  skipCount: number;
  tables: ReferenceTables;
  onPick: (substance: string) => Promise<unknown>;
  onSkip: () => void;
}

export function SubstancePicker(props: SubstancePickerProps): ReactElement {
  const { brand, picked, skipCount, tables, onPick, onSkip } = props;
  const t = useTexts();
  const id = useId();
  const [search, setSearch] = useState('');
  const [saving, setSaving] = useState<string>();
  const skipText = t('brand.notAntimicrobial', { count: skipCount });
  const maySkip = picked === undefined && matchesSearch(skipText, search);
  const options = useMemo(() => {
    const found = matching(substancesOf(tables), search).map((value) => ({ value, label: value }));
    if (!maySkip) return found;
    const skip = { value: NO_ANTIMICROBIAL, label: skipText };
    return search === '' ? [skip, ...found] : [...found, skip];
  }, [tables, search, maySkip, skipText]);

  function choose(value: string): void {
    setSearch('');
    if (value === NO_ANTIMICROBIAL) return onSkip();
    setSaving(value);
    void onPick(value).then(() => setSaving(undefined));
  }

  return (
    <Flex wrap align="center" gap="4px 12px">
      <label htmlFor={id} style={{ fontWeight: 500, overflowWrap: 'anywhere' }}>
        {t('brand.substanceOf', { brand })}
      </label>
      <Select<string | null>
        id={id}
        style={{ flex: '0 1 340px', minWidth: 0 }}
        aria-describedby={`${id}-hint`}
        // Enter twice must not skip a brand.
        defaultActiveFirstOption={search !== ''}
        showSearch={{ filterOption: false, searchValue: search, onSearch: setSearch }}
        loading={saving !== undefined}
        value={saving ?? picked ?? null}
        options={options}
        onChange={(value) => value && choose(value)}
      />
      <Typography.Text id={`${id}-hint`} type="secondary" style={{ fontSize: 13 }}>
        {t('brand.hint')}
      </Typography.Text>
    </Flex>
  );
}
