import type { AddRoute, Services } from '../../platform';
import { SUBMISSION_READERS } from '../submissions/routes';
import { describeWarning } from './describeWarning';
import { restoreWarning } from './dismissals';

const PREPARERS = { permission: ['change_submission'], reach: 'own-country' } as const;

export function warningRoutes(route: AddRoute, { database, workers }: Services): void {
  route('GET glass-data/warning-list/', SUBMISSION_READERS, async ({ query, actor, t }) => {
    const warnings = await workers.run('listWarnings', { ...query, actor });
    return { count: warnings.length, results: warnings.map((one) => describeWarning(t, one)) };
  });

  route(
    'POST glass-data/warning-fix/',
    {
      permission: [
        'change_glassproductdata',
        'change_glassformproductdata',
        'change_totalpopulation',
      ],
      reach: 'own-country',
    },
    async ({ body, actor, t }) => ({
      data: await workers.run('acceptFix', { ...body, actor }),
      message: t('fix_accepted', { year: body.year }),
    }),
  );

  route('POST glass-data/warning-dismiss/', PREPARERS, async ({ body, actor, t }) => ({
    data: await workers.run('dismissWarning', { ...body, actor }),
    message: t('warning_dismissed'),
  }));

  route('POST glass-data/warning-restore/', PREPARERS, async ({ body, actor, t }) => {
    await restoreWarning(database, actor, body);
    return { message: t('warning_restored'), data: { key: body.key } };
  });
}
