import { atcPrefix, isInScope } from '@amc-portal/amc-core';
import type { Actor, Queries, Services } from '../../platform';
import type { VisibleSubmission } from '../charts/visibleSubmissions';
import { answerBatch, createEachCountry } from './eachCountry';

const ATC3_LENGTH = 4;

interface AtcGroups {
  codes: string[];
  /** The newest behind the figures, or 0 where there are none. */
  editionId: number;
}

const eachCountry = createEachCountry<string, AtcGroups, AtcGroups>(1);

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

export const groupCountries = answerBatch(groupsOf);

/** The level 3 groups in the figures that the actor may see, in order. */
export function readAtcGroups(
  { database, workers }: Services,
  actor: Actor,
  scope: string,
): Promise<AtcGroups> {
  return eachCountry(database.read, actor, {
    questionFor: () => scope,
    run: (batch) => workers.run('groupCountries', batch),
    join: (parts) => ({
      codes: [...new Set(parts.flatMap(({ codes }) => codes))].sort(),
      editionId: Math.max(0, ...parts.map(({ editionId }) => editionId)),
    }),
  });
}
