import { CHANGE_PARTS } from '@amc-portal/amc-core';
import { useFormat } from '@amc-portal/shared-sdk';
import { isProvisional } from '../dashboard/isProvisional';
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
  const lead = t(`sentences.${isNoticeable(whole) ? direction : 'same'}`, {
    ...years,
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
export function useCaveats({ from, to, change }: Explained): string[] {
  const t = useTexts();
  const provisional = [...new Set([from, to].filter(isProvisional).map(({ year }) => `${year}`))];
  const leftOut = { from: from.year, to: to.year, before: from.left_out, after: to.left_out };
  return [
    provisional.length > 0 && t('caveats.provisional', { years: provisional }),
    change.part_years.length > 0 && t('caveats.partYear', { years: change.part_years.map(String) }),
    change.coverage.some(({ cause }) => cause === 'unsplit') && t('caveats.unsplit'),
    change.is_only_one_by_province && t('caveats.provinces'),
    change.has_substance_rows && t('caveats.substanceRows'),
    from.left_out + to.left_out > 0 && t('caveats.leftOut', leftOut),
  ].filter((caveat) => caveat !== false);
}
