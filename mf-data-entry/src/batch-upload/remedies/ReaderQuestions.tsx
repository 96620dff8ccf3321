import type { Finding } from '@amc-portal/shared-sdk/contract';
import { Flex, Radio, Tag, theme, Typography } from 'antd';
import { useId, useState, type ReactElement } from 'react';
import { keyOf, questionsIn, type Answers } from '../answers';
import type { UploadChoices } from '../api';
import { Part } from '../Part';
import { useTexts } from '../texts';

interface QuestionProps {
  question: Finding;
  reply: string | undefined;
  disabled?: boolean;
  onChoose: (change: UploadChoices) => void;
}

export function ReaderQuestion({
  question,
  reply,
  disabled,
  onChoose,
}: QuestionProps): ReactElement {
  const t = useTexts();
  const { token } = theme.useToken();
  const textId = useId();
  const { message, choices = [], choice_labels: labels } = question;
  const isOpen = reply === undefined || !choices.includes(reply);

  return (
    <Flex
      vertical
      gap={8}
      data-missing={isOpen || undefined}
      style={{
        padding: 12,
        overflowWrap: 'anywhere',
        borderRadius: token.borderRadiusLG,
        border: `1px solid ${isOpen ? token.colorWarningBorder : token.colorBorderSecondary}`,
      }}
    >
      <div>
        <Tag variant="outlined" color={isOpen ? 'warning' : 'success'}>
          {t(isOpen ? 'answers.open' : 'answers.given')}
        </Tag>{' '}
        <span id={textId}>{message}</span>
      </div>
      <Radio.Group
        aria-labelledby={textId}
        name={textId}
        style={{ display: 'flex', flexWrap: 'wrap', gap: '4px 12px' }}
        disabled={disabled}
        value={isOpen ? null : reply}
        options={choices.map((value, index) => ({ value, label: labels?.[index] ?? value }))}
        onChange={({ target }) =>
          onChoose({ answers: { [keyOf(question)]: { reply: target.value as string, question } } })
        }
      />
    </Flex>
  );
}

interface ReaderQuestionsProps extends Pick<QuestionProps, 'disabled' | 'onChoose'> {
  /** Of the last reading. Undefined while the next is on its way, and the questions stay put. */
  findings: Finding[] | undefined;
  answers: Answers | undefined;
}

/** What the reader asks about the file, and what the user has answered. */
export function ReaderQuestions(props: ReaderQuestionsProps): ReactElement | null {
  const { findings, answers = {}, ...controls } = props;
  const t = useTexts();
  const [last, setLast] = useState<{ findings?: Finding[]; shown: Finding[] }>({ shown: [] });
  const answered = Object.values(answers).flatMap(({ question }) => question ?? []);
  const current = [...answered, ...questionsIn(findings ?? last.findings)];
  // A question keeps its place, so that nothing moves under the pointer.
  const kept = last.shown.filter(({ field }) => current.some((one) => one.field === field));
  const shown = questionsIn([...kept, ...current]);
  if (findings && findings !== last.findings) setLast({ findings, shown });
  if (shown.length === 0) return null;

  return (
    <Part title={t('answers.title')}>
      <Typography.Text type="secondary">{t('answers.text')}</Typography.Text>
      {shown.map((question) => (
        <ReaderQuestion
          key={question.field}
          question={question}
          reply={answers[keyOf(question)]?.reply}
          {...controls}
        />
      ))}
    </Part>
  );
}
