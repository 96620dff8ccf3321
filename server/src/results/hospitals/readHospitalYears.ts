import { groupBy, provinceVocabulary } from '@amc-portal/amc-core';
import type { Delivery } from '@amc-portal/amc-core';
import type { HospitalQuery } from '@amc-portal/shared-sdk/contract';
import { readDeliveries, readPeriodLines, readSubmissionsOf } from '../../consumption';
import type { CountryActivity, Submission } from '../../consumption';
import { ApiError } from '../../platform';
import type { Queries } from '../../platform';
import { readProvinces } from '../../reference';
import { isInStratum, isPartOf } from '../charts/narrow';
import type { HospitalYear } from './rates';

export interface DeliveredYear {
  submission: Submission;
  /** The ids of the hospitals that have delivered. */
  delivering: Set<number>;
  read(): Promise<HospitalYear[]>;
}

async function provinceIdOf(db: Queries, country: string, name: string): Promise<number> {
  const id = provinceVocabulary(await readProvinces(db, country)).parse(name);
  if (typeof id === 'number') return id;
  throw new ApiError(422, 'hospital_province_unknown', { name }, { field: 'province' });
}

/** The years in which a hospital has delivered, oldest first. Their lines are read on demand. */
export async function readHospitalYears(
  db: Queries,
  country: string,
  all: CountryActivity,
  query: HospitalQuery,
): Promise<DeliveredYear[]> {
  const hospitals = all.sources.filter(({ isHospital }) => isHospital);
  if (hospitals.length === 0) return [];
  const provinceId = query.province ? await provinceIdOf(db, country, query.province) : null;

  /** A locked year still names a source that has been merged since. */
  function bySource<Item extends Pick<Delivery, 'source' | 'sector' | 'level' | 'provinceId'>>(
    items: Item[],
  ): Map<string, Item[]> {
    const wanted = items.filter(
      (item) => isInStratum(item, query) && (provinceId === null || item.provinceId === provinceId),
    );
    return groupBy(wanted, ({ source }) => all.find(source)?.name ?? source);
  }

  const years: DeliveredYear[] = [];
  for (const submission of await readSubmissionsOf(db, country)) {
    const deliveries = bySource(
      (await readDeliveries(db, submission)).filter(({ months }) => months !== 0),
    );
    const delivering = hospitals.filter(({ name }) => deliveries.has(name));
    if (delivering.length === 0) continue;
    const read = async (): Promise<HospitalYear[]> => {
      const lines = bySource(await readPeriodLines(db, submission));
      return delivering.map(({ id, name, activity }) => {
        const own = lines.get(name) ?? [];
        return {
          id,
          source: name,
          delivered: (deliveries.get(name) ?? []).reduce((sum, { months }) => sum | months, 0),
          blocks: [...new Set(own.map(({ months }) => months))],
          lines: own.filter((line) => isPartOf(line, query)),
          leftOutLines: own.filter(({ leftOut }) => leftOut !== null),
          activity: activity.filter(({ year }) => year === submission.year),
        };
      });
    };
    years.push({ submission, delivering: new Set(delivering.map(({ id }) => id)), read });
  }
  return years;
}
