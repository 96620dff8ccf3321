import { LIMITS } from '@amc-portal/shared-sdk/contract';
import { HOUR_MS, spend, toUploadedFile } from '../../platform';
import type { AddRoute, Services } from '../../platform';
import { giveLink, listLinks, openLink, revokeLink } from './links';
import { readStatus } from './readStatus';
import { readWaiting, returnReport } from './review';

const LINK_GIVERS = { permission: ['change_glassproductdata'], reach: 'own-country' } as const;
const REVIEWERS = { permission: ['add_glassproductdata'], reach: 'own-country' } as const;
const READERS = {
  permission: ['view_glassproductdata', 'add_glassproductdata'],
  reach: 'own-country',
} as const;
const REPORTS_AN_HOUR = 20;

function supplierRoutes(route: AddRoute, { database, workers }: Services): void {
  const countReport = (sourceId: number | null): Promise<void> =>
    spend(database, [
      { key: `supplier-report:${sourceId}`, limit: REPORTS_AN_HOUR, windowMs: HOUR_MS },
    ]);
  const suppliers = {
    permission: ['own_hospital'],
    reach: 'own-country',
    link: (token: string, address: string): Promise<number> => openLink(database, token, address),
  } as const;
  // A link's report is counted before its body is read.
  const senders = {
    ...suppliers,
    maxFileBytes: LIMITS.supplierFileBytes,
    async link(token: string, address: string): Promise<number> {
      const sourceId = await suppliers.link(token, address);
      await countReport(sourceId);
      return sourceId;
    },
  };

  route('GET supplier/status/', suppliers, async ({ sourceId, t }) => ({
    data: await readStatus(database.read, sourceId, t.language),
  }));

  route('POST supplier/file/', senders, async ({ form, actor, sourceId, t }) => {
    if (actor) await countReport(sourceId);
    const file = await toUploadedFile(form.aggregated_file);
    await workers.run('receiveReport', { actor, sourceId, months: form.months, file });
    return { message: t('supplier_file_received') };
  });

  route('POST supplier/nil/', senders, async ({ body, actor, sourceId, t }) => {
    if (actor) await countReport(sourceId);
    await workers.run('receiveReport', { actor, sourceId, months: body.months });
    return { message: t('supplier_nil_received') };
  });
}

export function supplierFileRoutes(route: AddRoute, services: Services): void {
  const { database, workers, settings } = services;
  supplierRoutes(route, services);

  route('POST sources/link-create/{id}/', LINK_GIVERS, async ({ params, actor, t }) => {
    const { url, expiresAt } = await giveLink(database, actor, params.id, settings.publicUrl);
    return { message: t('supplier_link_given'), data: { url, expires_at: expiresAt } };
  });

  route('GET sources/link-list/{id}/', LINK_GIVERS, async ({ params, actor }) => {
    const results = await listLinks(database.read, actor, params.id);
    return { count: results.length, results };
  });

  route('POST sources/link-revoke/{id}/', LINK_GIVERS, async ({ params, actor, t }) => {
    await revokeLink(database, actor, params.id);
    return { message: t('supplier_link_revoked') };
  });

  route('GET sources/waiting-list/', READERS, async ({ query }) => {
    const results = await readWaiting(database.read, query.country);
    return { count: results.length, results };
  });

  route('POST sources/waiting-accept/{id}/', REVIEWERS, async ({ params, body, actor, t }) => {
    await workers.run('acceptNilReport', { ...body, actor, id: params.id });
    return { message: t('waiting_accepted') };
  });

  route('POST sources/waiting-return/{id}/', REVIEWERS, async ({ params, body, actor, t }) => {
    const isMailed = await returnReport(database, actor, params.id, body.reason);
    return { message: t(isMailed ? 'waiting_returned' : 'waiting_returned_unmailed') };
  });
}
