import { POPULATION_HEADERS, readPopulationTable } from '@amc-portal/amc-core';
import type { LineFields } from '@amc-portal/shared-sdk/contract';
import { can, inBatches, listedCountry } from '../../platform';
import { ISO_COUNTRIES } from '../countries/isoCountries';
import { lockCountry, lockReference } from '../countries/locks';
import { ensureCountry } from '../countries/service';
import type { DependentYears } from '../countries/dependentYears';
import { logEntryOf } from '../tables/logEntry';
import type { TableStore } from '../tables/tableStore';
import { POPULATION_SHAPE, readPopulationRecords, toPopulation } from './populationRecords';
import { insertPopulation, updatePopulation } from './queries';
import { countriesOf, effectsOfChange, reviewChange, submissionsTouchedBy } from './reviewChange';

const COUNTRY_CODES = new Set(ISO_COUNTRIES.map(({ iso3 }) => iso3));

/** Populations belong to a country, and are pinned by locking their year rather than by editions. */
export function populationStore(years: DependentYears): TableStore {
  return {
    ...POPULATION_SHAPE,
    knownHeaders: POPULATION_HEADERS,
    review: (db, actor, edit, wanted) => reviewChange(db, years, actor, edit, wanted),
    effectsOf: (db, difference) => effectsOfChange(db, years, difference),

    async readRecords(db, actor, { country, year } = {}) {
      const records = await readPopulationRecords(db, years, listedCountry(actor, country));
      return records.filter((record) => year === undefined || record.year === year);
    },

    async readLines(db, actor, sheets, decimalMark) {
      const provinces = await db.selectFrom('provinces').selectAll().execute();
      const { populations, findings } = readPopulationTable(sheets, {
        decimalMark,
        currentYear: new Date().getFullYear(),
        ownCountry: listedCountry(actor),
        isCountry: (code) => COUNTRY_CODES.has(code),
        provincesOf: (country) => provinces.filter((province) => province.country === country),
      });
      const lines = populations.map(({ atcClass, provinceId, ...line }) => ({
        ...line,
        antimicrobial_class: atcClass,
        province_id: provinceId,
        province: provinces.find(({ id }) => id === provinceId)?.name ?? null,
      }));
      return { lines, absentFields: [], findings };
    },

    // Which countries a change touches is known only once it is planned, under this lock.
    lock: (trx, actor) =>
      can(actor, 'all_countries') ? lockReference(trx) : lockCountry(trx, actor.country ?? ''),

    async apply(work, actor, edit, difference) {
      const { trx, log } = work;
      const { added, changed, removed } = difference;
      const countries = countriesOf(difference);
      for (const country of countries) await ensureCountry(work, actor, country);
      for (const ids of inBatches(removed.map(({ id }) => id))) {
        await trx.deleteFrom('populations').where('id', 'in', ids).execute();
      }
      for (const { before, after } of changed) {
        await updatePopulation(trx, before.id, String(after.country), toPopulation(after));
      }
      for (const line of added)
        await insertPopulation(trx, String(line.country), toPopulation(line));
      for (const submission of await submissionsTouchedBy(trx, difference)) {
        await years.refreshDenominators(trx, submission);
      }

      // Each country's staff read their own part of the change.
      for (const country of countries.length > 0 ? countries : [actor.country]) {
        const isOwn = (line: LineFields): boolean => line.country === country;
        const part = {
          ...difference,
          added: added.filter(isOwn),
          changed: changed.filter(({ before, after }) => isOwn(before) || isOwn(after)),
          removed: removed.filter(isOwn),
        };
        log({ kind: 'population', country, ...logEntryOf(POPULATION_SHAPE, edit, part) });
      }
    },
  };
}
