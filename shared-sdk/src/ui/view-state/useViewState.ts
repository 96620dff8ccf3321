import { useSearchParams } from 'react-router-dom';

type View<Key extends string> = Partial<Record<Key, string>>;
type ViewChange<Key extends string> = Partial<Record<Key, string | number | undefined>>;

/**
 * Keeps a page's view in the address, so that reload, Back and a pasted link all work.
 * A change leaves the other keys alone; an empty value removes its key.
 */
export function useViewState<Key extends string>(
  ...keys: Key[]
): [View<Key>, (change: ViewChange<Key>) => void] {
  const [params, setParams] = useSearchParams();

  const view: View<Key> = {};
  for (const key of keys) view[key] = params.get(key)?.trim() || undefined;

  function changeView(change: ViewChange<Key>): void {
    const next = new URLSearchParams(params);
    for (const key of keys.filter((name) => name in change)) {
      const value = String(change[key] ?? '');
      if (value === '') next.delete(key);
      else next.set(key, value);
    }
    next.sort();
    // Drawn in the background, the old view would still take a quick next step. Drawn this instant,
    // it would show only half of what the caller changes.
    queueMicrotask(() => setParams(next, { flushSync: true }));
  }

  return [view, changeView];
}
