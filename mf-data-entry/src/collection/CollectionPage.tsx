import { useApiQuery, useCan, useFormat } from '@amc-portal/shared-sdk';
import type { Board } from '@amc-portal/shared-sdk/contract';
import {
  CountrySelect,
  EmptyState,
  Field,
  LinkButton,
  Page,
  QueryStates,
  Section,
  useCountryChoice,
  useViewState,
  useYearOptions,
} from '@amc-portal/shared-sdk/ui';
import { Alert, Button, Card, Checkbox, Flex, Select, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { SOURCES_PATH, UNNAMED_SOURCE, useLatestYear, useSourceChange } from '../sources/api';
import { ReviewList } from '../supplier/ReviewList';
import { BoardTable } from './BoardTable';
import { RemindDialog } from './RemindDialog';
import { useTexts } from './texts';

function YearBoard({
  country,
  year,
  board,
}: {
  country: string;
  year: number;
  board: Board;
}): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const canChange = useCan()('change_glassproductdata');
  const automatic = useSourceChange('POST sources/automatic-reminders/');
  const [chosen, setChosen] = useState<number[]>([]);
  const [reminding, setReminding] = useState<{ sources?: string[] }>();
  const { market, rows, is_locked } = board;
  const canRemind = canChange && !is_locked;
  const names = rows
    .filter(({ source }) => chosen.includes(source.id))
    .map(({ source }) => source.name || UNNAMED_SOURCE);
  const isAnyLate = rows.some(({ cells }) => cells.some(({ state }) => state === 'late'));

  if (rows.length === 0) {
    const add = <LinkButton to={`${SOURCES_PATH}?country=${country}`}>{t('toSources')}</LinkButton>;
    return (
      <Card>
        <EmptyState title={t('empty')} actions={add} />
      </Card>
    );
  }
  return (
    <Section
      title={
        market
          ? t('market.title', { share: format.share(market.share), year })
          : t('market.none', { year })
      }
      description={market && t(`market.${market.basis}`)}
      tools={
        canRemind && (
          <Flex wrap gap={8}>
            <Button disabled={names.length === 0} onClick={() => setReminding({ sources: names })}>
              {t('remind.chosen')}
            </Button>
            <Button type="primary" disabled={!isAnyLate} onClick={() => setReminding({})}>
              {t('remind.late')}
            </Button>
          </Flex>
        )
      }
    >
      {is_locked && <Alert type="info" showIcon title={t('locked', { year })} />}
      <BoardTable
        {...{ country, year, rows, chosen }}
        onChoose={canRemind ? setChosen : undefined}
      />
      <div>
        <Checkbox
          checked={board.has_automatic_reminders}
          disabled={!canChange}
          onChange={({ target }) => automatic.mutate({ body: { country, is_on: target.checked } })}
        >
          {t('automatic')}
        </Checkbox>
        <Typography.Paragraph type="secondary" style={{ margin: 0 }}>
          {t('automaticHint')}
        </Typography.Paragraph>
      </div>
      {reminding && (
        <RemindDialog
          body={{ country, year, ...reminding }}
          onClose={() => setReminding(undefined)}
        />
      )}
    </Section>
  );
}

export function CollectionPage(): ReactElement {
  const t = useTexts();
  const canReview = useCan()('add_glassproductdata');
  const [view, changeView] = useViewState('country', 'year');
  const { country } = useCountryChoice(view.country);
  const latestYear = useLatestYear(country);
  const year = /^\d{4}$/.test(view.year ?? '') ? Number(view.year) : latestYear;
  const thisYear = String(new Date().getFullYear());
  const earlier = useYearOptions('reported', country, year).filter(
    ({ value }) => value !== thisYear,
  );
  const board = useApiQuery(
    'GET sources/board/',
    { query: { country: country ?? '', year: year ?? thisYear } },
    { enabled: Boolean(country && year), staleTime: 0 },
  );

  return (
    <Page title={t('title')} purpose={t('purpose')}>
      <Card styles={{ body: { padding: 20 } }}>
        <Flex wrap gap={16}>
          <Field label={t('country')} width={280}>
            {(id) => (
              <CountrySelect
                id={id}
                value={country}
                onChange={(next) => changeView({ country: next })}
              />
            )}
          </Field>
          <Field label={t('year')} width={120}>
            {(id) => (
              <Select
                id={id}
                showSearch
                value={year?.toString()}
                options={[{ value: thisYear, label: thisYear }, ...earlier]}
                onChange={(next) => changeView({ year: next })}
              />
            )}
          </Field>
        </Flex>
        {!country && <EmptyState title={t('needsCountry')} />}
      </Card>
      {country && year && (
        <QueryStates query={board} height={320}>
          {({ data }) => (
            <YearBoard key={`${country} ${year}`} {...{ country, year }} board={data} />
          )}
        </QueryStates>
      )}
      {country && canReview && (
        <div id="review" tabIndex={-1}>
          <ReviewList country={country} />
        </div>
      )}
    </Page>
  );
}
