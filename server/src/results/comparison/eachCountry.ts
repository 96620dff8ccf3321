import { sql } from 'kysely';
import { cacheKey, createCaches, isPostgres } from '../../platform';
import type { Actor, Queries } from '../../platform';
import { createReadByCountry } from '../charts/readByCountry';
import {
  EDITION_IN_FORCE,
  readVisibleSubmissions,
  selectVisible,
} from '../charts/visibleSubmissions';
import type { Choice, VisibleSubmission } from '../charts/visibleSubmissions';
import { givingWay } from './givingWay';

/** All that can change in a submission without its revision rising is named beside it. */
const YEAR_STATE = sql`concat_ws(' ',
  submissions.id, revision, updated_at, status, edition_id, is_outdated, is_shared_by_ddd)`;

/** The years of a country that the actor may see. */
interface CountryState {
  country: string;
  ids: number[];
  /** Any change to them alters it. */
  stamp: string;
}

export interface CountryQuestion<Answer> {
  countries?: readonly string[];
  year?: number;
  /** Everything that the answer depends on, apart from the submissions. */
  keyOf(country: string): string;
  /** Is given the years with figures, oldest first. There may be none. */
  answer(submissions: VisibleSubmission[]): Promise<Answer>;
}

type EachCountry<Answer> = (
  db: Queries,
  actor: Actor,
  question: CountryQuestion<Answer>,
) => Promise<Answer[]>;

async function readStates(db: Queries, actor: Actor, choice: Choice): Promise<CountryState[]> {
  const countries = await selectVisible(db, actor, choice)
    .select(['country', sql<string>`max(name)`.as('name'), EDITION_IN_FORCE.as('edition')])
    .select(sql<string>`string_agg(${YEAR_STATE}, ',' order by year)`.as('years'))
    .groupBy('country')
    .execute();
  return countries.map((one) => ({
    country: one.country,
    ids: one.years.split(',').map((year) => parseInt(year, 10)),
    stamp: cacheKey(one),
  }));
}

const readAllStates = createReadByCountry(readStates);

/** Undefined where the country has left that state, so that no answer mixes two. */
async function answerIn<Answer>(
  db: Queries,
  actor: Actor,
  question: CountryQuestion<Answer>,
  state: CountryState,
): Promise<Answer | undefined> {
  const choice = { country: state.country, year: question.year };
  const visible = await readVisibleSubmissions(db, actor, choice);
  const answer = await question.answer(visible.filter(({ id }) => state.ids.includes(id)));
  const [after] = await readStates(db, actor, choice);
  return after?.stamp === state.stamp ? answer : undefined;
}

/**
 * Answers a question for each country that the actor may see, in the order of their codes. The
 * database says which years those are and how they stand, and an answer is kept
 * under that. So users share an answer only if they see the same, and none is ever stale.
 */
export function createEachCountry<Answer extends object>(mebibytes: number): EachCountry<Answer> {
  const cacheOf = createCaches<Answer>(mebibytes);
  return async (db, actor, question) => {
    const { countries, year } = question;
    const states = (await readAllStates(db, actor, year))
      .filter(({ country }) => countries?.includes(country) ?? true)
      .sort((a, b) => (a.country < b.country ? -1 : 1));
    const answers: Answer[] = [];
    async function add(state: CountryState): Promise<void> {
      const { country } = state;
      const work = (): Promise<Answer | undefined> => answerIn(db, actor, question, state);
      const answer = await cacheOf(db).fetch(`${question.keyOf(country)}|${state.stamp}`, {
        context: isPostgres(db) ? work : () => givingWay(work),
      });
      if (answer) answers.push(answer);
      else for (const anew of await readStates(db, actor, { country, year })) await add(anew);
    }
    for (const state of states) await add(state);
    return answers;
  };
}
