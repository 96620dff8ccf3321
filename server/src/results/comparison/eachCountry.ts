import { sql } from 'kysely';
import { cacheKey, createCaches, inBatches, ofOneMoment } from '../../platform';
import type { Actor, Database, Queries } from '../../platform';
import { createReadByCountry } from '../charts/readByCountry';
import {
  EDITION_IN_FORCE,
  readVisibleSubmissions,
  selectVisible,
} from '../charts/visibleSubmissions';
import type { Choice, VisibleSubmission } from '../charts/visibleSubmissions';

/** All that can change in a submission without its revision rising is named beside it. */
const YEAR_STATE = sql`concat_ws(' ',
  submissions.id, revision, updated_at, status, edition_id, is_outdated, is_shared_by_ddd)`;

/** One job's countries. It is soon done, so that other small jobs get their turn. */
const BATCH = 25;

/** The years of a country that the actor may see. */
interface CountryState {
  country: string;
  /** Any change to them alters it. */
  stamp: string;
}

export interface CountryBatch<Question> {
  actor: Actor;
  year: number | undefined;
  asked: (CountryState & { question: Question })[];
}

/** Undefined for a country that has left its state, so that no answer is kept under another's stamp. */
type BatchAnswers<Part> = (Part | undefined)[];

export interface AllCountries<Question, Part, Whole> {
  countries?: readonly string[];
  year?: number;
  /** Everything that a country's part, or the whole, depends on, apart from the submissions. */
  questionFor(country: string): Question;
  /** Runs the task that `answerBatch` made. */
  run(batch: CountryBatch<Question>): Promise<BatchAnswers<Part>>;
  /** Is given the parts in the order of the countries' codes. */
  join(parts: Part[]): Whole;
}

async function readStates(db: Queries, actor: Actor, choice: Choice): Promise<CountryState[]> {
  const countries = await selectVisible(db, actor, choice)
    .select(['country', sql<string>`max(name)`.as('name'), EDITION_IN_FORCE.as('edition')])
    .select(sql<string>`string_agg(${YEAR_STATE}, ',' order by year)`.as('years'))
    .groupBy('country')
    .execute();
  return countries.map((one) => ({ country: one.country, stamp: cacheKey(one) }));
}

const readAllStates = createReadByCountry(readStates);

/** A worker's task. `answer` is given a country's years with figures, oldest first. There may be none. */
export function answerBatch<Question, Part>(
  answer: (db: Queries, submissions: VisibleSubmission[], question: Question) => Promise<Part>,
): (database: Database, batch: CountryBatch<Question>) => Promise<BatchAnswers<Part>> {
  return ofOneMoment(async ({ read: db }, { actor, year, asked }) => {
    const answers: BatchAnswers<Part> = [];
    for (const { country, stamp, question } of asked) {
      const [state] = await readStates(db, actor, { country, year });
      const visible = await readVisibleSubmissions(db, actor, { country, year });
      answers.push(state?.stamp === stamp ? await answer(db, visible, question) : undefined);
    }
    return answers;
  });
}

/**
 * Answers a question about every country that the actor may see. The database says which years those
 * are and how they stand, and each part and the whole are kept under that. So users share an answer
 * only if they see the same, and none is ever stale.
 */
export function createEachCountry<Question, Part extends object, Whole extends object>(
  mebibytes: number,
): (db: Queries, actor: Actor, all: AllCountries<Question, Part, Whole>) => Promise<Whole> {
  const partsOf = createCaches<Part>(mebibytes);
  const wholesOf = createCaches<Whole>(mebibytes / 2);
  return async function answer(db, actor, all): Promise<Whole> {
    const { countries, year } = all;
    const asked = (await readAllStates(db, actor, year))
      .filter(({ country }) => countries?.includes(country) ?? true)
      .sort((a, b) => (a.country < b.country ? -1 : 1))
      .map((state) => ({ ...state, question: all.questionFor(state.country) }));
    const key = cacheKey(asked);
    const known = wholesOf(db).get(key);
    if (known) return known;

    const parts: BatchAnswers<Part> = [];
    for (const batch of inBatches(asked, BATCH)) {
      const missing = batch.filter((one) => !partsOf(db).has(cacheKey(one)));
      let job: Promise<BatchAnswers<Part>> | undefined;
      const fetch = (one: (typeof batch)[number]): Promise<Part | undefined> =>
        partsOf(db).fetch(cacheKey(one), {
          context: async () =>
            (await (job ??= all.run({ actor, year, asked: missing })))[missing.indexOf(one)],
        });
      parts.push(...(await Promise.all(batch.map(fetch))));
    }
    if (!parts.every((part) => part !== undefined)) return answer(db, actor, all);
    const whole = all.join(parts);
    wholesOf(db).set(key, whole);
    return whole;
  };
}
