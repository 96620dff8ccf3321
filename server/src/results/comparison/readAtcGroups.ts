import { atcPrefix, isInScope } from '@amc-portal/amc-core';
import type { Actor, Queries } from '../../platform';
import type { VisibleSubmission } from '../charts/visibleSubmissions';
import { createEachCountry } from './eachCountry';

const ATC3_LENGTH = 4;

interface AtcGroups {
  codes: string[];
  /** The newest behind the figures, or 0 where there are none. */
  editionId: number;
}

const eachCountry = createEachCountry<AtcGroups>(1);

async function groupsOf(
  db: Queries,
  submissions: VisibleSubmission[],
  scope: string,
): Promise<AtcGroups> {
  if (submissions.length === 0) return { codes: [], editionId: 0 };
  const ids = submissions.map(({ id }) => id);
  const lines = await db
    .selectFrom('summary_lines')
    .select(['atc5', 'am_class as amClass', 'left_out as leftOut'])
    .distinct()
    .where('submission_id', 'in', ids)
    .execute();
  const codes = lines
    .filter((line) => isInScope(line, scope) && line.atc5.length >= ATC3_LENGTH)
    .map(({ atc5 }) => atcPrefix(atc5, 3));
  const editionId = Math.max(...submissions.map((one) => one.edition_id));
  return { codes: [...new Set(codes)], editionId };
}

/** The level 3 groups in the figures that the actor may see, in order. */
export async function readAtcGroups(db: Queries, actor: Actor, scope: string): Promise<AtcGroups> {
  const all = await eachCountry(db, actor, {
    keyOf: () => scope,
    answer: (submissions) => groupsOf(db, submissions, scope),
  });
  return {
    codes: [...new Set(all.flatMap(({ codes }) => codes))].sort(),
    editionId: Math.max(0, ...all.map(({ editionId }) => editionId)),
  };
}
