import { SIGNED_IN } from '../../platform';
import type { AddRoute, Services } from '../../platform';
import { createToken, grantableCodes, listTokens, revokeToken } from './service';

export function apiTokenRoutes(route: AddRoute, { database }: Services): void {
  route('GET auth/api-token-list/', SIGNED_IN, async ({ actor }) => {
    const results = await listTokens(database.read, actor);
    return { count: results.length, results, grantable: grantableCodes(actor) };
  });

  route('POST auth/api-token-create/', SIGNED_IN, async ({ body, actor, address, t }) => ({
    message: t('api_token_created'),
    data: await createToken(database, actor, { ...body, address }),
  }));

  route('DELETE auth/api-token-revoke/{id}/', SIGNED_IN, async ({ params, actor, t }) => {
    await revokeToken(database, actor, params.id);
    return { message: t('api_token_revoked') };
  });
}
