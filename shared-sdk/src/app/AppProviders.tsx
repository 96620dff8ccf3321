import { LoadingOutlined } from '@ant-design/icons';
import { QueryClientProvider, type QueryClient } from '@tanstack/react-query';
import ConfigProvider from 'antd/es/config-provider';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { Toaster } from 'sonner';
import { createQueryClient } from '../api/createQueryClient';
import { useSessionStore } from '../session/sessionStore';
import { i18n, useLanguage } from '../texts/i18n';
import { useSdkTexts } from '../texts/sdkTexts';
import { theme } from './theme';
import { useAntdLocale } from './useAntdLocale';

const TOAST_DURATION_MS = 4000;
// antd's own spinner can outlast a quick save, and then names the button "loading" for good.
const BUTTON = { loadingIcon: <LoadingOutlined aria-hidden /> };

interface AppProvidersProps {
  children: ReactNode;
  queryClient?: QueryClient;
}

/** Theme, server state and toasts: all that a page needs around it, apart from a router. */
export function AppProviders({ children, queryClient }: AppProvidersProps): ReactElement {
  const [client] = useState(() => queryClient ?? createQueryClient());
  const t = useSdkTexts();
  const language = useLanguage();
  const direction = i18n.dir(language);
  const locale = useAntdLocale(language);

  // What one user fetched must never show to the next.
  useEffect(
    () =>
      useSessionStore.subscribe((session, before) => {
        if (session.epoch !== before.epoch) client.clear();
      }),
    [client],
  );

  return (
    <ConfigProvider theme={theme} direction={direction} locale={locale} button={BUTTON}>
      <QueryClientProvider client={client}>{children}</QueryClientProvider>
      <Toaster
        position="bottom-right"
        visibleToasts={3}
        duration={TOAST_DURATION_MS}
        gap={14}
        dir={direction}
        richColors
        containerAriaLabel={t('toast.region')}
      />
    </ConfigProvider>
  );
}
