import { useFormat } from '@amc-portal/shared-sdk';
import type { Questionnaire, Total, WhoGap, WhoReadiness } from '@amc-portal/shared-sdk/contract';
import { Section, StatusTag, usePartYearNote } from '@amc-portal/shared-sdk/ui';
import { Alert, Flex } from 'antd';
import type { ReactElement } from 'react';
import { Check } from '../submission/Check';
import { PageLink } from '../submission/PageLink';
import type { WhichYear } from './api';
import { isAnswered } from './QuestionnaireSection';
import { useTexts } from './texts';

type State = 'ready' | 'warning' | 'consent' | 'blocked' | 'open' | 'noDid';

function stateOf(gaps: WhoGap[]): State {
  const errors = gaps.filter(({ severity }) => severity === 'error');
  if (errors.some(({ lifted_by }) => !lifted_by)) return 'blocked';
  if (errors.length > 0) return 'consent';
  return gaps.length > 0 ? 'warning' : 'ready';
}

interface OverviewProps extends WhichYear {
  total: Total;
  questionnaire: Questionnaire;
  /** Absent for a user who may not see products. */
  readiness?: WhoReadiness;
}

export function Overview({
  total,
  questionnaire,
  readiness,
  ...view
}: OverviewProps): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const partYear = usePartYearNote()(total);
  const figures = total.is_population_missing ? 'noDid' : 'ready';
  const states = {
    workbook: readiness && stateOf(readiness.workbook.gaps),
    glass:
      readiness &&
      (readiness.glass.findings.length > 0 ? 'blocked' : stateOf(readiness.glass.gaps)),
    questionnaire: questionnaire.answers.every(isAnswered) ? 'ready' : 'open',
    report: figures,
    dhis2: figures,
  } satisfies Record<string, State | undefined>;
  const toSubmission = (
    <PageLink page="submission" view={view}>
      {t('toSubmission')}
    </PageLink>
  );

  return (
    <Section title={t('overview')} tools={toSubmission}>
      <Flex wrap gap={8} align="center">
        {total.status && <StatusTag status={total.status} />}
        <span>{t('figures', { did: format.did(total.did), ddd: format.ddd(total.ddd) })}</span>
        {partYear && <span>({partYear})</span>}
      </Flex>
      {total.status !== 'approved' && (
        <Alert type="warning" showIcon title={t('draft', { year: view.year })} />
      )}
      {total.has_example_data && <Alert type="warning" showIcon title={t('exampleData')} />}
      <div
        style={{
          display: 'grid',
          gap: 16,
          gridTemplateColumns: 'repeat(auto-fit, minmax(170px, 1fr))',
        }}
      >
        {(Object.keys(states) as (keyof typeof states)[]).map((file) => {
          const state = states[file];
          return (
            state && (
              <Check
                key={file}
                title={t(`${file}.title`)}
                isMissing={state === 'blocked'}
                hasWarning={state !== 'ready'}
              >
                {t(`states.${state}`)}
              </Check>
            )
          );
        })}
      </div>
    </Section>
  );
}
