import { accessGapOf } from '@amc-portal/amc-core';
import type { AddRoute, Services } from '../../platform';
import { FIGURES } from '../charts/figureGuard';
import { countingOf, readYear } from '../charts/figures';
import { readChange } from './readChange';
import { readLikeForLike } from './readLikeForLike';

export function explanationRoutes(route: AddRoute, services: Services): void {
  route('GET aggregate-data/change/', FIGURES, ({ query, actor }) =>
    readChange(services, actor, query),
  );

  route('GET aggregate-data/like-for-like/', FIGURES, async ({ query, actor }) => ({
    like_for_like: await readLikeForLike(services, actor, query),
  }));

  route('GET aggregate-data/access-gap/', FIGURES, async ({ query, actor }) => {
    const figures = await readYear(services.database.read, actor, query);
    const gap = figures && accessGapOf(figures.lines);
    if (!gap) return { access_gap: null };

    const reference = await services.referenceOf(figures.submission.edition_id);
    return {
      access_gap: {
        year: figures.submission.year,
        target: gap.target,
        access_share: gap.share,
        is_met: gap.isMet,
        is_by_did: gap.isByDid,
        ddd_to_move: gap.dddToMove,
        ddd_to_spare: gap.dddToSpare,
        total_ddd: gap.ddd.total,
        access_ddd: gap.ddd.access,
        watch_ddd: gap.ddd.watch,
        unclassified_ddd: gap.ddd.unclassified,
        watch: gap.watch.map((one) => ({ ...one, name: reference.atcName(one.code) ?? one.code })),
      },
      ...countingOf(figures),
    };
  });
}
