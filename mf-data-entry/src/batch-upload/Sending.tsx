import { useFormat } from '@amc-portal/shared-sdk';
import { Button, Flex, theme, Typography } from 'antd';
import { useEffect, useRef, type ReactElement } from 'react';
import { useTexts } from './texts';

interface SendingProps {
  name: string;
  share: number;
  onCancel: () => void;
}

export function Sending({ name, share, onCancel }: SendingProps): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const { token } = theme.useToken();
  const bar = useRef<HTMLProgressElement>(null);
  const label = t('preview.sending', { name });
  // A file that has expired is sent again while the user may be far down the page.
  useEffect(() => {
    bar.current?.scrollIntoView?.({ block: 'nearest' });
  }, []);

  return (
    <Flex wrap align="center" gap={12}>
      <Typography.Text role="status" style={{ overflowWrap: 'anywhere' }}>
        {label}
      </Typography.Text>
      <progress
        ref={bar}
        aria-label={label}
        value={share}
        style={{ flex: '1 1 140px', height: 20, accentColor: token.colorPrimary, scrollMargin: 96 }}
      />
      <span style={{ minWidth: '6ch' }}>{format.share(share)}</span>
      <Button onClick={onCancel}>{t('preview.cancel')}</Button>
    </Flex>
  );
}
