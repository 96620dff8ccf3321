import { Alert, Button, Flex } from 'antd';
import { useEffect, useRef, type ReactElement } from 'react';
import { useTexts } from '../forms/texts';

export interface NewerValue {
  label: string;
  text: string | boolean;
}

interface NewerValuesProps {
  values: NewerValue[];
  onTake: () => void;
  /** Absent where the user's own values need a further look before they are saved. */
  onSaveMine?: () => void;
}

/** What someone else saved meanwhile, and the choice between that and what was typed. */
export function NewerValues({ values, onTake, onSaveMine }: NewerValuesProps): ReactElement {
  const t = useTexts();
  const notice = useRef<HTMLDivElement>(null);
  useEffect(() => notice.current?.focus(), []);
  const hasValues = values.length > 0;

  const description = (
    <Flex vertical gap={8}>
      {t(hasValues ? 'newer.stored' : 'newer.elsewhere')}
      {hasValues && (
        <dl style={{ margin: 0, overflowWrap: 'anywhere', whiteSpace: 'pre-wrap' }}>
          {values.map(({ label, text }, index) => (
            <div key={index}>
              <dt style={{ fontWeight: 600 }}>{label}</dt>
              <dd style={{ margin: '0 0 4px' }}>
                <bdi>
                  {typeof text === 'boolean'
                    ? t(text ? 'newer.yes' : 'newer.no')
                    : text || t('newer.empty')}
                </bdi>
              </dd>
            </div>
          ))}
        </dl>
      )}
      <Flex wrap gap={8}>
        {hasValues && <Button onClick={onTake}>{t('newer.take')}</Button>}
        {onSaveMine && <Button onClick={onSaveMine}>{t('newer.saveMine')}</Button>}
      </Flex>
    </Flex>
  );
  return (
    <div ref={notice} tabIndex={-1} style={{ marginBottom: 16, scrollMargin: 80 }}>
      <Alert type="warning" title={t('newer.title')} description={description} />
    </div>
  );
}
