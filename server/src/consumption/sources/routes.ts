import { tierOf } from '@amc-portal/amc-core';
import type { SourceKind } from '@amc-portal/amc-core';
import { sql } from 'kysely';
import type { SqlBool } from 'kysely';
import { codeNames, contains, isNamed, listedCountry, readPage } from '../../platform';
import type { AddRoute, Services } from '../../platform';
import { toRecord } from './findSource';
import { readYearSources } from './readYearSources';

const reach = 'own-country';
const ADD = ['add_glassproductdata', 'add_glassformproductdata'] as const;
const READERS = {
  permission: [
    'view_glassproductdata',
    'view_glassformproductdata',
    'change_glassformproductdata',
    ...ADD,
  ],
  reach,
} as const;
const ADDERS = { permission: ADD, reach } as const;
const CHANGERS = { permission: ['change_glassproductdata'], reach } as const;

export function sourceRoutes(route: AddRoute, { database, workers }: Services): void {
  const db = database.read;

  route('GET sources/list/', READERS, async ({ query, actor }) => {
    const country = listedCountry(actor, query.country);
    const sources = db
      .selectFrom('sources')
      .selectAll()
      .$if(country !== null, (all) => all.where('country', '=', country));
    const { count, results } = await readPage(sources.where('merged_into', 'is', null), query, {
      search: ['name', 'contact_name', 'contact_email'],
      named: {
        kind: codeNames('source_kind', actor.language),
        rhythm: codeNames('rhythm', actor.language),
      },
      alsoWhere: (search) => {
        const tiers = codeNames('tier', actor.language);
        const kinds = [...codeNames('source_kind').keys()] as SourceKind[];
        const tierNames = kinds.map(
          (kind) => [kind, tiers.get(tierOf({ kind }) ?? '') ?? ''] as const,
        );
        const formerly = db
          .selectFrom('sources as former')
          .select('former.merged_into')
          .where(contains('former.name', search));
        return [
          isNamed(sql.ref('kind'), new Map(tierNames), search),
          sql<SqlBool>`id in ${formerly}`,
        ];
      },
      orderings: { name: 'name', kind: 'kind', country: 'country' },
      defaultOrdering: 'name',
      tieBreaker: 'id',
    });
    const merged = await sources.where('merged_into', 'is not', null).execute();
    return { count, results: results.map((source) => toRecord(source, merged)) };
  });

  route('GET sources/year/', READERS, async ({ query }) => ({
    data: await readYearSources(db, query),
  }));

  route('POST sources/create/', ADDERS, async ({ body, actor, t }) => ({
    data: await workers.run('addSource', { ...body, actor }),
    message: t('source_created', { name: body.name }),
  }));

  route('PUT sources/update/{id}/', CHANGERS, async ({ params, body, actor, t }) => ({
    data: await workers.run('editSource', { actor, id: params.id, edit: body }),
    message: t(body.dry_run ? 'change_previewed' : 'source_updated'),
  }));

  route('POST sources/merge/', CHANGERS, async ({ body, actor, t }) => ({
    data: await workers.run('mergeSources', { ...body, actor }),
    message: t(body.dry_run ? 'change_previewed' : 'sources_merged'),
  }));

  route(
    'POST sources/delete/',
    { permission: ['delete_glassproductdata'], reach },
    async ({ body, actor, t }) => ({
      data: { deleted: await workers.run('deleteSources', { ...body, actor }) },
      message: t('sources_deleted'),
    }),
  );

  route('POST sources/market-share/', CHANGERS, async ({ body, actor, t }) => ({
    data: await workers.run('setMarketShare', { ...body, actor }),
    message: t('market_share_stored'),
  }));

  route('POST sources/counted-tier/', CHANGERS, async ({ body, actor, t }) => ({
    data: await workers.run('chooseTier', { ...body, actor }),
    message: t('tier_chosen'),
  }));

  route('POST sources/nil-report/', ADDERS, async ({ body, actor, t }) => ({
    data: await workers.run('reportNil', { ...body, actor }),
    message: t('nil_report_stored'),
  }));

  route('POST sources/nil-report-delete/', CHANGERS, async ({ body, actor, t }) => ({
    data: { deleted: await workers.run('deleteNilReports', { ...body, actor }) },
    message: t('nil_reports_deleted'),
  }));
}
