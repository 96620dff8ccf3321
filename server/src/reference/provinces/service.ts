import type { NewProvince, Province, ProvinceEdit } from '@amc-portal/shared-sdk/contract';
import { ApiError, assertCountry, assertFreeName, assertVersion, change } from '../../platform';
import type { Actor, Database, Queries, Translator } from '../../platform';
import { deleteUnlessHeld } from '../countries/holders';
import { isoCountry } from '../countries/isoCountries';
import { lockCountry } from '../countries/locks';
import { ensureCountry } from '../countries/service';
import type { DependentYears } from '../countries/dependentYears';
import { isoCodeOf, isoSubdivisions } from './isoSubdivisions';
import { readProvince, selectProvinces } from './queries';
import { readProvinces } from './readProvinces';

type Naming = Pick<Province, 'name' | 'code'>;

function completeNaming({ country, name, code }: NewProvince): Naming {
  if (name) return { name, code: code || isoCodeOf(country, name) };
  if (!code) throw new ApiError(422, 'province_name_required', {}, { field: 'name' });
  const listed = isoSubdivisions(country).find((one) => one.code === code);
  if (!listed) throw new ApiError(422, 'province_code_unlisted', { code }, { field: 'code' });
  return { name: listed.name, code };
}

/** A file may name a province by its name or its code, so each must point to one province. */
async function checkNaming(
  db: Queries,
  country: string,
  { name, code }: Naming,
  ownId?: number,
): Promise<void> {
  const { iso2 } = isoCountry(country, 'country');
  // Only the form is checked, since a country's provinces change sooner than the ISO list does.
  if (code && !new RegExp(`^${iso2}-[A-Z0-9]{1,3}$`).test(code)) {
    throw new ApiError(422, 'province_code_invalid', { iso2 }, { field: 'code' });
  }
  const others = (await readProvinces(db, country)).filter(({ id }) => id !== ownId);
  const spellings = others.flatMap((other) => [other, { name: other.code ?? '' }]);
  assertFreeName(name, spellings, 'province_name_taken');
  const twin = others.find(
    (other) => code && [other.code, other.name.toUpperCase()].includes(code),
  );
  if (code && twin) {
    throw new ApiError(409, 'province_code_taken', { name: twin.name, code }, { field: 'code' });
  }
}

export function addProvince(
  database: Database,
  years: DependentYears,
  actor: Actor,
  input: NewProvince,
): Promise<Province> {
  const { country } = input;
  const after = completeNaming(input);
  return change(database, actor, async (work) => {
    const { trx, log } = work;
    await lockCountry(trx, country);
    await ensureCountry(work, actor, country);
    await checkNaming(trx, country, after);
    const { id } = await trx
      .insertInto('provinces')
      .values({ country, ...after })
      .returning('id')
      .executeTakeFirstOrThrow();
    await years.followProvinces(trx, country);
    log({ kind: 'province', action: 'create', subject: after.name, country, after });
    return readProvince(trx, actor, id);
  });
}

export function editProvince(
  database: Database,
  actor: Actor,
  id: number,
  edit: ProvinceEdit,
): Promise<Province> {
  return change(database, actor, async ({ trx, log }) => {
    const { country } = await readProvince(trx, actor, id);
    await lockCountry(trx, country);
    // Read again: it may have changed during the wait for the lock.
    const { name, code, version } = await readProvince(trx, actor, id);
    assertVersion({ version }, edit.version);
    const after = { name: edit.name, code: edit.code === undefined ? code : edit.code || null };
    await checkNaming(trx, country, after, id);
    await trx
      .updateTable('provinces')
      .set({ ...after, version: version + 1 })
      .where('id', '=', id)
      .execute();
    log({
      kind: 'province',
      action: 'update',
      subject: after.name,
      country,
      before: { name, code },
      after,
    });
    return readProvince(trx, actor, id);
  });
}

export function deleteProvinces(
  database: Database,
  years: DependentYears,
  actor: Actor,
  ids: number[],
  t: Translator,
): Promise<number> {
  return change(database, actor, async ({ trx, log }) => {
    const chosen = selectProvinces(trx).where('provinces.id', 'in', ids).orderBy('provinces.name');
    const countries = new Set((await chosen.execute()).map(({ country }) => country));
    for (const country of countries) assertCountry(actor, country);
    // A fixed order keeps two deletions from waiting for each other.
    for (const country of [...countries].sort()) await lockCountry(trx, country);

    const provinces = await chosen.execute();
    if (provinces.length < new Set(ids).size) throw new ApiError(404, 'provinces_gone');
    for (const { id, country, name, code } of provinces) {
      await deleteUnlessHeld(trx, { kind: 'province', key: id, name }, t, () =>
        trx.deleteFrom('provinces').where('id', '=', id).execute(),
      );
      log({ kind: 'province', action: 'delete', subject: name, country, before: { name, code } });
    }
    for (const country of countries) await years.followProvinces(trx, country);
    return provinces.length;
  });
}
