import { ACCESS_TARGETS, accessGapOf, awareSlices } from '@amc-portal/amc-core';
import type { AccessGap } from '@amc-portal/amc-core';
import type { ReportBlock, ReportSection } from '@amc-portal/shared-sdk/contract';
import { columnsOf, paragraphs } from '../blocks';
import { said } from '../caveats';
import type { Facts } from '../readFacts';
import type { Wording } from '../wording';

const MOST_SUBSTANCES = 5;

function distance(w: Wording, gap: AccessGap): ReportBlock[] {
  const { isMet, dddToMove, ddd } = gap;
  // Rounded so that the sentence stays true: one DDD fewer would miss the target.
  const moved = isMet ? Math.floor(gap.dddToSpare + 1e-6) : Math.ceil(dddToMove - 1e-6);
  const params = {
    target: w.percent(gap.target, 0),
    share: w.share(gap.share),
    ddd: w.ddd(moved),
    total: w.ddd(ddd.total),
  };
  const ofWatch =
    dddToMove <= ddd.watch
      ? w.say('access_ofWatch', { share: w.missingShare(dddToMove / ddd.watch) })
      : w.say('access_beyondWatch');
  const details = said(
    w.say(isMet ? 'access_spare' : 'access_meaning', params),
    !isMet && ofWatch,
    gap.isByDid && w.say('access_byDid'),
    ddd.unclassified > 0 && w.say('access_unclassified', { ddd: w.ddd(ddd.unclassified) }),
  );
  return [
    ...paragraphs([w.say(isMet ? 'access_met' : 'access_missed', params)], 'strong'),
    ...paragraphs([details.join(' ')]),
    ...paragraphs([w.say('access_notAdvice')], 'quiet'),
  ];
}

function watchTable(w: Wording, { lines, reference }: Facts, { watch }: AccessGap): ReportBlock {
  const watchShare = awareSlices(lines).find(({ code }) => code === 'Watch')?.share;
  const figures = (['measure_ddd', 'access_shareOfWatch', 'access_shareOfAll'] as const).map(
    (key) => w.say(key),
  );
  return {
    type: 'table',
    id: 'watch',
    title: w.say('access_watch'),
    description: null,
    table: {
      columns: columnsOf([w.say('substances_category')], figures),
      rows: watch
        .slice(0, MOST_SUBSTANCES)
        .map(({ code, ddd, share }) => [
          w.name(`${code} ${reference.atcName(code) ?? ''}`.trim()),
          w.ddd(ddd),
          w.share(share),
          w.share(share && watchShare && share * watchShare),
        ]),
    },
    caveats: [],
  };
}

export function accessSection(w: Wording, facts: Facts): ReportSection {
  const gap = accessGapOf(facts.lines);
  const unknown = paragraphs(said(facts.total.is_aware_unknown && w.say('access_unknown')));
  return {
    id: 'access',
    title: w.say('access_title', { target: w.percent(ACCESS_TARGETS.un, 0) }),
    blocks: gap
      ? [...distance(w, gap), ...(gap.watch.length > 0 ? [watchTable(w, facts, gap)] : [])]
      : unknown,
  };
}
