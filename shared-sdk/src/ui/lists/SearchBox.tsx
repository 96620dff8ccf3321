import { SearchOutlined } from '@ant-design/icons';
import { Input } from 'antd';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { Field } from '../layout/Field';
import { useTexts } from './texts';

const TYPING_PAUSE_MS = 300;

interface SearchBoxProps {
  value: string | undefined;
  onSearch: (text: string) => void;
}

/** Searches at Enter or a pause in typing, and follows the address when that changes. */
export function SearchBox({ value = '', onSearch }: SearchBoxProps): ReactElement {
  const t = useTexts();
  const [text, setText] = useState(value);
  const [followed, setFollowed] = useState(value);
  const [sent, setSent] = useState<string | null>(null);
  if (value !== followed) {
    setFollowed(value);
    setSent(null);
    // The echo of our own search must not undo what was typed since.
    if (value !== sent) setText(value);
  }

  function search(): void {
    if (text.trim() === value) return;
    setSent(text.trim());
    onSearch(text.trim());
  }
  const searchAfterPause = useEffectEvent(search);
  useEffect(() => {
    const timer = setTimeout(searchAfterPause, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  return (
    <Field label={t('search')} width={260}>
      {(id) => (
        <Input
          id={id}
          type="search"
          maxLength={200}
          prefix={<SearchOutlined aria-hidden />}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onPressEnter={search}
        />
      )}
    </Field>
  );
}
