import { useHasPage } from '@amc-portal/shared-sdk';
import type { Overview } from '@amc-portal/shared-sdk/contract';
import { Section } from '@amc-portal/shared-sdk/ui';
import { BorderOutlined, CheckCircleFilled } from '@ant-design/icons';
import { Flex, theme } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { EXAMPLE_COUNTRY } from '../dashboard/NoFiguresYet';
import { useTexts } from './texts';

const PATHS = {
  country: '/administration/country',
  team: '/administration/user',
  data: '/data-entry/module/aggregated-data/preliminary-form',
};
type StepName = keyof typeof PATHS;

function Step({ name, isDone }: { name: StepName; isDone: boolean }): ReactElement {
  const t = useTexts();
  const { token } = theme.useToken();
  const isLink = useHasPage(PATHS[name]) && !isDone;
  const text = t(`firstSteps.steps.${name}`);
  return (
    <Flex component="li" gap={8} align="center" style={{ paddingBlock: 4 }}>
      {isDone ? (
        <CheckCircleFilled
          aria-label={t('firstSteps.done')}
          style={{ color: token.colorPrimary }}
        />
      ) : (
        <BorderOutlined aria-hidden />
      )}
      {isLink ? <Link to={PATHS[name]}>{text}</Link> : text}
    </Flex>
  );
}

/** Ticks itself off, and goes once everything is done. Invented example data ticks nothing. */
export function FirstSteps({
  overview: { counts, submissions },
}: {
  overview: Overview;
}): ReactElement | null {
  const t = useTexts();
  const hasExampleCountry = submissions.some(({ country }) => country === EXAMPLE_COUNTRY);
  const done: Record<StepName, boolean> = {
    country: counts.countries > Number(hasExampleCountry),
    team: (counts.users ?? 0) > 1,
    data: submissions.some((one) => !one.has_example_data),
  };
  const steps = Object.entries(done) as [StepName, boolean][];
  if (steps.every(([, isDone]) => isDone)) return null;
  return (
    <Section title={t('firstSteps.title')}>
      <ol style={{ margin: 0, padding: 0 }}>
        {steps.map(([name, isDone]) => (
          <Step key={name} name={name} isDone={isDone} />
        ))}
      </ol>
    </Section>
  );
}
