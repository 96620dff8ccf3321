import {
  ACCESS_TARGETS,
  accessGapOf,
  meetsTarget,
  shareDigits,
  substanceSlices,
} from '@amc-portal/amc-core';
import type { LikeForLike, ReportBlock, ReportSection } from '@amc-portal/shared-sdk/contract';
import { NO_ROUTE, routeCodeOf } from '../../charts/narrow';
import { bullets, heading, paragraphs } from '../blocks';
import { extentOf, monthsOf, periodOf, said, yearCaveats, yearOf } from '../caveats';
import type { Facts } from '../readFacts';
import { MONTHS_PER_YEAR } from '../wording';
import type { Wording } from '../wording';

type KeyFigure = Extract<ReportBlock, { type: 'figures' }>['figures'][number];

export function hasRouteless({ lines }: Facts): boolean {
  return lines.some((line) => routeCodeOf(line) === NO_ROUTE);
}

function totalSentence(w: Wording, { total }: Facts): string {
  if (total.ddd === null) return w.say('summary_none', { year: total.year });
  const params = { period: yearOf(w, total), did: w.did(total.did), ddd: w.ddd(total.ddd) };
  if (total.ddd === 0) return w.say('summary_zero', params);
  return w.say(total.did === null ? 'summary_ddd' : 'summary_did', params);
}

function isInDid({ from, to }: LikeForLike): boolean {
  return from.did !== null && to.did !== null;
}

/** What the change on the year before rests on, or why there is none. */
function comparisonNotes(w: Wording, { likeForLike, total, years }: Facts): string[] {
  const year = total.year - 1;
  if (!likeForLike) {
    const hasYearBefore = years.some((one) => one.total.year === year && one.total.ddd !== null);
    return [w.say(hasYearBefore ? 'alike_nothingShared' : 'summary_noEarlier', { year })];
  }
  const { change, plain_change, months, differences } = likeForLike;
  if (change === null) return [w.say('alike_noUse', { year })];
  const kinds = w.list(differences.map((kind) => w.say(`alike_kind_${kind}`)));
  const plain = w.shareChange(plain_change);
  return said(
    months.length < MONTHS_PER_YEAR && w.say('alike_months', { months: w.months(months) }),
    kinds && w.say('alike_kinds', { kinds }),
    plain_change !== null &&
      plain !== w.shareChange(change) &&
      w.say('alike_plain', { change: plain }),
  );
}

function changeSentence(w: Wording, { likeForLike }: Facts): string | false {
  if (typeof likeForLike?.change !== 'number') return false;
  const change = w.percent(Math.abs(likeForLike.change), 1);
  const direction = likeForLike.change > 0 ? 'higher' : 'lower';
  return w.say(`summary_${change === w.percent(0, 1) ? 'level' : direction}`, {
    change,
    year: likeForLike.from.year,
    measure: w.say(isInDid(likeForLike) ? 'measure_did' : 'measure_ddd'),
  });
}

function accessSentence(w: Wording, { lines, total }: Facts): string | false {
  const gap = accessGapOf(lines);
  if (!gap) return total.is_aware_unknown && w.say('access_unknown');
  return w.say(gap.isMet ? 'summary_met' : 'summary_missed', {
    share: w.share(gap.share),
    target: w.percent(ACCESS_TARGETS.un, 0),
  });
}

/** Unsaid where a tie, or what is reported by group alone, could make it untrue. */
function topSentence(w: Wording, { lines, reference }: Facts): string | false {
  const substances = substanceSlices(lines);
  const [first, second] = substances;
  const unnamed = substances.reduce((rest, { share }) => rest - (share ?? 0), 1);
  if (!first?.share || first.share - (second?.share ?? 0) <= unnamed + 1e-9) return false;
  return w.say('summary_top', {
    name: w.name(reference.atcName(first.code) ?? first.code),
    share: w.share(first.share),
  });
}

function targetDistances(w: Wording, share: number | null): string[] {
  if (share === null) return [];
  return Object.values(ACCESS_TARGETS).map((target) => {
    const above = meetsTarget(target, share) ? 'Equal' : 'Met';
    return w.say(`tiles_target${meetsTarget(share, target) ? above : 'Missed'}`, {
      target: w.percent(target, 0),
      gap: w.decimals(Math.abs(share - target) * 100, shareDigits(share)),
    });
  });
}

function keyFigures(w: Wording, facts: Facts): KeyFigure[] {
  const { total, indicators, likeForLike } = facts;
  const isPartYear = periodOf(w, total) !== undefined;
  const isRouteless = hasRouteless(facts);
  const hasChange = typeof likeForLike?.change === 'number';
  return [
    {
      label: w.say('measure_did'),
      value: w.did(total.did),
      notes: said(w.say('tiles_did'), isPartYear && yearOf(w, total)),
    },
    {
      label: w.say('alike_label', { year: total.year - 1 }),
      value: w.shareChange(likeForLike?.change),
      notes: said(
        hasChange && w.say(isInDid(likeForLike) ? 'alike_inDid' : 'alike_inDdd'),
        ...comparisonNotes(w, facts),
      ),
    },
    {
      label: w.say('access_share'),
      value: w.share(total.access_share),
      notes: total.is_aware_unknown
        ? [w.say('aware_unknown')]
        : targetDistances(w, total.access_share),
    },
    {
      label: w.say('measure_ddd'),
      value: w.ddd(total.ddd),
      notes: [
        isPartYear
          ? w.say('tiles_dddSoFar', { period: monthsOf(w, total) })
          : w.say('tiles_ddd', { year: total.year }),
      ],
    },
    {
      label: w.say('tiles_oral'),
      value: w.share(indicators.oral_share),
      notes:
        isRouteless && indicators.oral_share === null
          ? [w.say('route_none')]
          : said(
              w.say('tiles_parenteral', { share: w.share(indicators.parenteral_share) }),
              isRouteless && w.say('tiles_routeless'),
            ),
    },
    {
      label: w.say('tiles_accessToWatch'),
      value: w.did(indicators.access_to_watch),
      notes: [w.say('tiles_broadToNarrow', { ratio: w.did(indicators.broad_to_narrow) })],
    },
    {
      label: w.say('left_out'),
      value: w.ddd(total.left_out),
      notes: [
        total.left_out === 0
          ? w.say('tiles_noneLeftOut')
          : w.say('tiles_leftOut', { share: w.missingShare(indicators.left_out_share) }),
      ],
    },
  ];
}

export function summarySection(w: Wording, facts: Facts): ReportSection {
  const { total } = facts;
  const hasFigures = total.ddd !== null;
  const comparison = hasFigures ? said(changeSentence(w, facts), ...comparisonNotes(w, facts)) : [];
  const sentences = said(
    [totalSentence(w, facts), ...comparison].join(' '),
    said(accessSentence(w, facts), topSentence(w, facts)).join(' '),
  );
  const extent = [
    heading(w.say('extent_title')),
    ...paragraphs([extentOf(w, total)]),
    ...bullets(yearCaveats(w, total)),
  ];
  return {
    id: 'summary',
    title: w.say('summary'),
    blocks: [
      ...paragraphs(sentences),
      ...(hasFigures ? extent : []),
      heading(w.say('key_figures')),
      { type: 'figures', figures: keyFigures(w, facts) },
    ],
  };
}
