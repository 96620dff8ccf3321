import { CHANGE_PARTS } from '@amc-portal/amc-core';
import { useFormat } from '@amc-portal/shared-sdk';
import { usePeriod } from '../figure-coverage/usePeriod';
import type { Explained } from './api';
import { changeOf, isNoticeable, salesChangeOf } from './changes';
import { useTexts } from './texts';

/** The change in plain words: the whole, then each part that shows, largest first. */
export function useSentences(explained: Explained): { lead: string; details: string[] } {
  const t = useTexts();
  const format = useFormat();
  const { from, to, change } = explained;
  const years = { from: from.year, to: to.year };
  const whole = changeOf(explained);
  const direction = whole > 0 ? 'rose' : 'fell';
  const { periodOf, yearOf } = usePeriod();
  // Between different months, a higher figure need not be higher consumption.
  const isPart = [from, to].some(periodOf);
  const wholeYears = isNoticeable(whole) ? direction : 'same';
  const lead = t(`sentences.${isPart ? 'partYear' : wholeYears}`, {
    from: yearOf(from),
    to: yearOf(to),
    before: format.did(from.did),
    after: format.did(to.did),
    did: format.didChange(whole),
  });

  const parts = CHANGE_PARTS.filter((part) => isNoticeable(change.parts[part]))
    .sort((a, b) => Math.abs(change.parts[b]) - Math.abs(change.parts[a]))
    .map((part) => {
      const did = change.parts[part];
      return part === 'volume' || part === 'population'
        ? t(`sentences.${part}.${did > 0 ? 'up' : 'down'}`, { did: format.did(Math.abs(did)) })
        : t(`sentences.parts.${part}`, { ...years, did: format.didChange(did) });
    });

  const movers = change.substances
    .map((one) => ({ name: one.name, did: salesChangeOf(one) }))
    .filter(({ did }) => isNoticeable(did))
    .sort((a, b) => b.did - a.did);
  const extremes = [
    ['largestRise', movers.find(({ did }) => did > 0)],
    ['largestFall', movers.findLast(({ did }) => did < 0)],
  ] as const;
  const substances = extremes.flatMap(([key, mover]) =>
    mover ? t(`sentences.${key}`, { name: mover.name, did: format.didChange(mover.did) }) : [],
  );
  return { lead, details: [...parts, ...substances] };
}

/** What a reader must know before quoting the parts. */
export function useCaveats({ change }: Explained): string[] {
  const t = useTexts();
  return [
    change.part_years.length > 0 && t('caveats.partYear'),
    change.coverage.some(({ cause }) => cause === 'unsplit') && t('caveats.unsplit'),
    change.is_only_one_by_province && t('caveats.provinces'),
    change.has_substance_rows && t('caveats.substanceRows'),
  ].filter((caveat) => caveat !== false);
}
