import { Flex, Typography } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { UnseenCountry } from '../countries/UnseenCountry';
import { useRefusedCountry } from '../countries/useRefusedCountry';
import { useTexts } from '../texts';

interface PageProps {
  title: string;
  /** One line on what the page is for. */
  purpose: ReactNode;
  /** The page's main action. */
  action?: ReactNode;
  /** For a page that shows staff more than their own country. */
  mayShowCountry?: (iso3: string) => boolean;
  children: ReactNode;
}

function PageLayout({ title, purpose, action, children }: PageProps): ReactElement {
  return (
    <Flex vertical gap={16}>
      <Flex wrap gap={12} justify="space-between" align="flex-start">
        <div style={{ flex: '1 1 280px' }}>
          <Typography.Title level={1} style={{ margin: '0 0 4px', fontSize: 24 }}>
            {title}
          </Typography.Title>
          <Typography.Text type="secondary">{purpose}</Typography.Text>
        </div>
        {action}
      </Flex>
      {children}
    </Flex>
  );
}

/** Where the address names a country that the user may not see, a message takes the page's place. */
export function Page(props: PageProps): ReactElement {
  const t = useTexts();
  const refused = useRefusedCountry(props.mayShowCountry);
  if (!refused) return <PageLayout {...props} />;
  return (
    <PageLayout title={t('country.other')} purpose={null}>
      <UnseenCountry iso3={refused} hasWayOut />
    </PageLayout>
  );
}
