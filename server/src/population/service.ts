import type { Population } from '@amc-portal/amc-core';
import type { PopulationInput, PopulationRecord } from '@amc-portal/shared-sdk/contract';
import { change } from '../activity/change';
import type { Actor } from '../auth/actor';
import { ensureCountry } from '../countries/service';
import type { Database, Queries } from '../database/database';
import { ApiError } from '../http/ApiError';
import { readProvinces } from '../provinces/readProvinces';
import type { ProvinceName } from '../provinces/readProvinces';
import { lockCountry } from '../submissions/locks';
import { findOpenSubmission } from '../submissions/queries';
import { refreshDenominators } from '../submissions/summary';
import { insertPopulation, isSameCoverage, readPopulations } from './queries';

async function findProvince(db: Queries, input: PopulationInput): Promise<ProvinceName | null> {
  if (input.province === null || input.province === undefined) return null;
  const wanted = String(input.province).toLowerCase();
  const province = (await readProvinces(db, input.country)).find(({ id, name, code }) =>
    [String(id), name.toLowerCase(), code?.toLowerCase()].includes(wanted),
  );
  if (province) return province;
  throw new ApiError(422, 'province_unknown', { province: input.province }, { field: 'province' });
}

export function addPopulation(
  database: Database,
  actor: Actor,
  input: PopulationInput,
): Promise<PopulationRecord> {
  const { country, year } = input;
  return change(database, actor, async (work) => {
    const { trx, log } = work;
    await lockCountry(trx, country);
    await ensureCountry(work, actor, country);
    const submission = await findOpenSubmission(trx, country, year);
    const province = await findProvince(trx, input);
    const population: Population = {
      year,
      sector: input.sector === 'GLO' ? null : (input.sector ?? null),
      level: input.level === 'T' ? null : (input.level ?? null),
      atcClass: input.antimicrobial_class ?? null,
      provinceId: province?.id ?? null,
      population: input.population,
    };
    const stored = await readPopulations(trx, country, year);
    if (stored.some((other) => isSameCoverage(other, population))) {
      throw new ApiError(409, 'population_exists', { year }, { field: 'year' });
    }

    const record: PopulationRecord = {
      id: await insertPopulation(trx, country, population),
      country,
      year,
      sector: population.sector,
      level: population.level,
      antimicrobial_class: population.atcClass,
      province: province?.name ?? null,
      population: population.population,
    };
    if (submission) await refreshDenominators(trx, submission);
    const subject = `${country} ${year}`;
    log({ kind: 'population', action: 'create', subject, country, after: record });
    return record;
  });
}
