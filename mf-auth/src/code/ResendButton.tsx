import { describeFailure, toast } from '@amc-portal/shared-sdk';
import { Button } from '@amc-portal/shared-sdk/controls';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement } from 'react';
import { useTexts } from '../texts';

interface ResendButtonProps {
  /** In milliseconds since 1970. Give it as the `key` too. */
  allowedAt: number;
  onResend: () => Promise<void>;
}

// It reads the clock, since a browser slows the timers of a tab that is not in front.
function useSecondsUntil(time: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return (): void => clearInterval(timer);
  }, []);
  return Math.ceil((time - now) / 1000);
}

export function ResendButton({ allowedAt, onResend }: ResendButtonProps): ReactElement {
  const t = useTexts();
  const seconds = useSecondsUntil(allowedAt);
  const resend = useMutation({
    mutationFn: onResend,
    onError: (error) => toast.error(describeFailure(error)),
  });
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

  return (
    <Button
      block
      size="large"
      disabled={seconds > 0}
      loading={resend.isPending}
      onClick={() => resend.mutate()}
    >
      {seconds > 0 ? t('code.resendIn', { time }) : t('code.resend')}
    </Button>
  );
}
