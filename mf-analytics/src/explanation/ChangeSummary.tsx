import { Section } from '@amc-portal/shared-sdk/ui';
import { Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import type { Explained } from './api';
import { useTexts } from './texts';
import { useCaveats, useSentences } from './useSentences';

export function ChangeSummary({ explained }: { explained: Explained }): ReactElement {
  const t = useTexts();
  const { lead, details } = useSentences(explained);
  const caveats = useCaveats(explained);
  return (
    <Section title={t('summary', { from: explained.from.year, to: explained.to.year })}>
      <Flex vertical gap={8}>
        <Typography.Text strong style={{ fontSize: 16 }}>
          {lead}
        </Typography.Text>
        {details.length > 0 && (
          <ul style={{ margin: 0, paddingInlineStart: 20 }}>
            {details.map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        )}
        {caveats.map((caveat) => (
          <Typography.Text key={caveat} type="secondary" style={{ fontSize: 13 }}>
            {caveat}
          </Typography.Text>
        ))}
      </Flex>
    </Section>
  );
}
