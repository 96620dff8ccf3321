import type { LayoutFile } from '@amc-portal/shared-sdk/contract';
import { Section } from '@amc-portal/shared-sdk/ui';
import { Button, Flex, Radio, Typography } from 'antd';
import { useState, type ReactElement } from 'react';
import { useLayoutDownload } from './api';
import { Part } from './Part';
import { useTexts } from './texts';
import { useUploadScope } from './useUploadScope';

const LAYOUTS = ['products', 'substances'] as const;
const CONTENTS = ['template', 'example'] as const;
const FORMATS = ['xlsx', 'csv'] as const;

export function LayoutFiles(): ReactElement {
  const t = useTexts();
  const { country } = useUploadScope();
  const [format, setFormat] = useState<LayoutFile['format']>('xlsx');
  const file = useLayoutDownload();

  return (
    <Section
      title={t('layouts.title')}
      description={t('layouts.description')}
      tools={
        <Radio.Group
          aria-label={t('layouts.format')}
          options={FORMATS.map((value) => ({ value, label: t(`layouts.${value}`) }))}
          value={format}
          onChange={({ target }) => setFormat(target.value as LayoutFile['format'])}
        />
      }
    >
      <Flex wrap gap={24}>
        {LAYOUTS.map((layout) => (
          <div
            key={layout}
            role="group"
            aria-label={t(`layouts.${layout}.title`)}
            style={{ flex: '1 1 280px' }}
          >
            <Part title={t(`layouts.${layout}.title`)}>
              <Typography.Text>{t(`layouts.${layout}.text`)}</Typography.Text>
              <Flex gap={8}>
                {CONTENTS.map((content) => (
                  <Button
                    key={content}
                    onClick={() => file.mutate({ layout, content, format, country })}
                  >
                    {t(`layouts.${content}`)}
                  </Button>
                ))}
              </Flex>
            </Part>
          </div>
        ))}
      </Flex>
    </Section>
  );
}
