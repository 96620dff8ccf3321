import { useFormat } from '@amc-portal/shared-sdk';
import type { LikeForLike } from '@amc-portal/shared-sdk/contract';
import { FigureTile } from '@amc-portal/shared-sdk/ui';
import { Button } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { MONTHS_PER_YEAR } from '../figure-coverage/usePeriod';
import { useLikeForLike, useTrend, type CountryYear } from './api';
import { useTexts } from './texts';

/** The change on the year before, in the sources, months, strata and edition that both have. */
export function ChangeTile({ view }: { view: CountryYear }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const query = useLikeForLike(view);
  const year = view.year - 1;
  const hasYearBefore = useTrend(view).data?.some((total) => total.year === year);

  function describe({
    months,
    from,
    to,
    change,
    plain_change,
    differences,
  }: LikeForLike): ReactNode {
    const plain = format.shareChange(plain_change);
    const measure = from.did === null || to.did === null ? 'inDdd' : 'inDid';
    const allMonths = differences.includes('months') ? '' : t('change.wholeYears');
    const compared =
      months.length < MONTHS_PER_YEAR
        ? t('change.months', { months: format.months(months) })
        : allMonths;
    return (
      <>
        <div>
          {t(`change.${measure}`)} {compared}
        </div>
        {differences.length > 0 && (
          <div>
            {t('change.alike', { kinds: differences.map((kind) => t(`change.kinds.${kind}`)) })}
          </div>
        )}
        {plain_change !== null && plain !== format.shareChange(change) && (
          <div>{t('change.plain', { change: plain })}</div>
        )}
      </>
    );
  }

  function note(): ReactNode {
    if (query.error) {
      return (
        <Button size="small" loading={query.isFetching} onClick={() => void query.refetch()}>
          {t('change.retry')}
        </Button>
      );
    }
    if (query.data)
      return query.data.change === null ? t('change.noUse', { year }) : describe(query.data);
    if (query.isPending || hasYearBefore === undefined) return null;
    return t(hasYearBefore ? 'change.nothingShared' : 'empty.year', { year });
  }

  return (
    <FigureTile
      label={t('change.label', { year })}
      value={format.shareChange(query.error ? null : query.data?.change)}
      note={note()}
    />
  );
}
