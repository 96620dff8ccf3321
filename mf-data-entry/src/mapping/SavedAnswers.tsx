import type { TableMapping } from '@amc-portal/shared-sdk/contract';
import { QueryStates } from '@amc-portal/shared-sdk/ui';
import { Button, Collapse, Flex } from 'antd';
import type { ReactElement } from 'react';
import { ASK_AGAIN, keyOf, questionsIn } from '../batch-upload/answers';
import { useIsSaving, type Upload, type UploadChoices } from '../batch-upload/api';
import { ReaderQuestion } from '../batch-upload/remedies/ReaderQuestions';
import { useInspection } from './api';
import { useTexts } from './texts';

interface SavedAnswersProps {
  upload: Upload;
  mapping: TableMapping;
  onChoose: (change: UploadChoices) => void;
}

/** Those that the user has changed stand among the file's questions. */
function savedOf({ upload, mapping }: SavedAnswersProps): [string, string][] {
  return Object.entries(mapping.answers ?? {}).filter(
    ([key, reply]) => reply !== ASK_AGAIN && !upload.choices.answers?.[key],
  );
}

/** A mapping keeps only keys and replies. Reading the file without them gives their words. */
function AnswerList(props: SavedAnswersProps): ReactElement {
  const { upload, onChoose } = props;
  const t = useTexts();
  const isSaving = useIsSaving();
  const saved = savedOf(props);
  const setAside = Object.fromEntries(saved.map(([key]) => [key, { reply: ASK_AGAIN }]));
  const answers = { ...upload.choices.answers, ...setAside };
  const query = useInspection({ ...upload, choices: { ...upload.choices, answers } }, undefined);

  return (
    <QueryStates query={query}>
      {({ findings }) => (
        <Flex vertical gap={8}>
          {saved.map(([key, reply]) => {
            const question = questionsIn(findings).find((one) => keyOf(one) === key);
            return question ? (
              <ReaderQuestion key={key} disabled={isSaving} {...{ question, reply, onChoose }} />
            ) : (
              <Flex key={key} wrap align="center" gap={8} style={{ overflowWrap: 'anywhere' }}>
                <span>{t('savedAnswers.notAsked', { question: key, reply })}</span>
                <Button
                  size="small"
                  disabled={isSaving}
                  onClick={() => onChoose({ answers: { [key]: { reply: ASK_AGAIN } } })}
                >
                  {t('savedAnswers.forget')}
                </Button>
              </Flex>
            );
          })}
        </Flex>
      )}
    </QueryStates>
  );
}

export function SavedAnswers(props: SavedAnswersProps): ReactElement | null {
  const t = useTexts();
  const total = savedOf(props).length;
  if (total === 0) return null;
  const label = t('savedAnswers.title', { total });
  return (
    <Collapse
      size="small"
      style={{ width: '100%' }}
      items={[{ key: 'saved', label, children: <AnswerList {...props} /> }]}
    />
  );
}
