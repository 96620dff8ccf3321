import { EmptyState, LinkButton, QueryStates } from '@amc-portal/shared-sdk/ui';
import type { YearChange } from '@amc-portal/shared-sdk/contract';
import { Card } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import type { CountryYear } from '../dashboard/api';
import { addressOf } from '../dashboard/useChartContext';
import { useYearChange, type Explained } from './api';
import { ChangeSummary } from './ChangeSummary';
import { useTexts } from './texts';
import { Waterfall } from './Waterfall';

interface ChangeProps {
  /** Its year is the one to which the change runs. */
  view: CountryYear;
  fromYear: number;
  /** What follows the chart. */
  children?: (explained: Explained) => ReactNode;
}

function Obstacles({ view, obstacles }: ChangeProps & Pick<YearChange, 'obstacles'>): ReactElement {
  const t = useTexts();
  const toMend = obstacles.filter(({ reason }) => reason === 'population_missing');
  return (
    <Card>
      <EmptyState
        title={t('obstacles.title')}
        description={obstacles
          .map(({ year, reason }) => t(`obstacles.${reason}`, { year }))
          .join(' ')}
        actions={toMend.map(({ year }) => (
          <LinkButton key={year} to={addressOf('/', { ...view, year })}>
            {t('obstacles.open', { year })}
          </LinkButton>
        ))}
      />
    </Card>
  );
}

/** The sentences and the waterfall, or why there can be none. */
export function Change(props: ChangeProps): ReactElement {
  const { view, fromYear, children } = props;
  const query = useYearChange(view, fromYear);
  return (
    <QueryStates query={query} height={400}>
      {({ change, ...reply }) => {
        if (!change) return <Obstacles {...props} obstacles={reply.obstacles} />;
        const explained = { ...reply, change };
        return (
          <>
            <ChangeSummary explained={explained} />
            <Waterfall view={view} query={query} explained={explained} />
            {children?.(explained)}
          </>
        );
      }}
    </QueryStates>
  );
}
