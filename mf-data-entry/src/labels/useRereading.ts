import { toast, toastFailure } from '@amc-portal/shared-sdk';
import { useMemo, useRef, useState } from 'react';
import { useBrandChange } from '../brands/api';
import type { UnknownLabel } from './api';
import { verdictOf } from './readFields';
import { useTexts } from './texts';

export interface Rereading {
  /** The review's labels, each with its latest reading. */
  labels: UnknownLabel[];
  /** How often they were read again. */
  round: number;
  isReading: boolean;
  /** The substance that the user has picked for a brand. */
  picked: ReadonlyMap<string, string>;
  /** False if it failed. */
  pick: (brand: string, substance: string) => Promise<boolean>;
  afterRegister: () => void;
}

function isFollower({ reading }: UnknownLabel, before: UnknownLabel | undefined): boolean {
  if (!before) return false;
  const wasUnread = verdictOf(before.reading) === 'none' && verdictOf(reading) !== 'none';
  return wasUnread || reading.substance !== before.reading.substance;
}

/** Reads a file's labels again when its country has learnt of brands. */
export function useRereading(
  country: string,
  first: UnknownLabel[],
  readAgain: () => Promise<UnknownLabel[]>,
): Rereading {
  const t = useTexts();
  const addBrand = useBrandChange('POST glass-data/brand-add/', true);
  const [fresh, setFresh] = useState({ round: 0, lines: new Map<string, UnknownLabel>() });
  const [picked, setPicked] = useState<ReadonlyMap<string, string>>(new Map());
  const [waiting, setWaiting] = useState(0);
  // One after the other, so that no pick is dropped and no older reading lands last.
  const queue = useRef(Promise.resolve(true));
  const latest = useRef(first);

  async function reread(): Promise<{ count: number; sure: number }> {
    const before = new Map(latest.current.map((line) => [line.label, line]));
    // A line that reads as before keeps its identity, and is not drawn again.
    latest.current = (await readAgain()).map((line) => {
      const old = before.get(line.label);
      return old && JSON.stringify(old) === JSON.stringify(line) ? old : line;
    });
    const lines = new Map(latest.current.map((line) => [line.label, line]));
    setFresh(({ round }) => ({ round: round + 1, lines }));
    const followers = latest.current.filter((line) => isFollower(line, before.get(line.label)));
    const sure = followers.filter(({ reading }) => verdictOf(reading) === 'sure');
    return { count: followers.length, sure: sure.length };
  }

  function enqueue(task: () => Promise<void>): Promise<boolean> {
    setWaiting((count) => count + 1);
    queue.current = queue.current.then(async () => {
      try {
        await task();
        return true;
      } catch (error) {
        toastFailure(error);
        return false;
      } finally {
        setWaiting((count) => count - 1);
      }
    });
    return queue.current;
  }

  return {
    labels: useMemo(() => first.map((line) => fresh.lines.get(line.label) ?? line), [first, fresh]),
    round: fresh.round,
    isReading: waiting > 0,
    picked,
    pick: (brand, substance) =>
      enqueue(async () => {
        await addBrand.mutateAsync({ body: { country, name: brand, ingredients: substance } });
        const followed = await reread();
        setPicked((before) => new Map([...before, [brand, substance]]));
        toast.success(t('brand.followed', { brand, substance, ...followed }));
      }),
    afterRegister: () =>
      void enqueue(async () => {
        toast.success(t('brand.recognised', await reread()));
      }),
  };
}
