import { describeFailure } from '@amc-portal/shared-sdk';
import type { ExtractCount } from '@amc-portal/shared-sdk/contract';
import { EmptyState, QueryStates } from '@amc-portal/shared-sdk/ui';
import { DownloadOutlined } from '@ant-design/icons';
import { Alert, Button, Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import { useExtractCount, useExtractDownload, type Choices } from './api';
import { useTexts } from './texts';

const FORMATS = ['csv', 'xlsx'] as const;
const FLAGS = [
  'is_population_missing',
  'has_example_data',
  'is_part_year',
  'is_provisional',
] as const;
/** The choices are at fault, so trying again would not help. */
const REFUSALS = [400, 403, 422];

interface ExtractFileProps {
  choices: Choices;
  onReset: () => void;
}

export function ExtractFile({ choices, onReset }: ExtractFileProps): ReactElement {
  const t = useTexts();
  const count = useExtractCount(choices);
  const { start, cancel, running } = useExtractDownload(choices);
  const reset = <Button onClick={onReset}>{t('file.reset')}</Button>;

  function notesOn(file: ExtractCount): string[] {
    return [
      !file.fits_xlsx && t('notes.tooLong'),
      file.left_out > 0 && t(`notes.${choices.detail}`, { count: file.left_out }),
      choices.detail === 'product' && choices.scope !== 'all' && t('notes.partial'),
      ...FLAGS.map((flag) => file[flag] && t(`notes.${flag}`)),
    ].filter((note) => note !== false);
  }

  if (count.error && REFUSALS.includes(count.error.status)) {
    return (
      <Flex vertical gap={12} align="flex-start">
        <Alert type="warning" showIcon title={describeFailure(count.error)} />
        {reset}
      </Flex>
    );
  }
  return (
    <QueryStates
      query={count}
      isEmpty={({ rows, left_out }) => rows + left_out === 0}
      empty={<EmptyState title={t('file.none')} actions={reset} />}
    >
      {(file) => (
        <Flex vertical gap={12}>
          <Flex wrap gap={12} align="center" justify="space-between">
            <Typography.Text strong role="status" style={{ fontSize: 24 }}>
              {t('file.rows', { count: file.rows })}
            </Typography.Text>
            <Flex wrap gap={8}>
              {running && <Button onClick={cancel}>{t('file.cancel')}</Button>}
              {FORMATS.map((format) => (
                <Button
                  key={format}
                  type={format === 'csv' ? 'primary' : 'default'}
                  icon={<DownloadOutlined aria-hidden />}
                  loading={running === format}
                  disabled={
                    (running ?? format) !== format || (format === 'xlsx' && !file.fits_xlsx)
                  }
                  onClick={() => start(format)}
                >
                  {t(`file.${format}`)}
                </Button>
              ))}
            </Flex>
          </Flex>
          {notesOn(file).map((note) => (
            <Alert key={note} role="note" type="warning" showIcon title={note} />
          ))}
        </Flex>
      )}
    </QueryStates>
  );
}
