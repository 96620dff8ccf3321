import { useMenuPages, useProfile } from '@amc-portal/shared-sdk';
import { EmptyState, Page, useCountryName } from '@amc-portal/shared-sdk/ui';
import { RightOutlined } from '@ant-design/icons';
import { Card, Col, Flex, Row } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useTexts } from './texts';
import { useSeesFigures } from './useSeesFigures';

/** The dashboard of a role that has none of its own. */
export function PageLinks(): ReactElement {
  const t = useTexts();
  const country = useProfile()?.country ?? undefined;
  const label = t('links.figures', { country: useCountryName(country) });
  const figures = useSeesFigures() && country ? [{ path: `/?country=${country}`, label }] : [];
  const links = [...figures, ...useMenuPages().filter(({ path }) => path !== '/')];

  return (
    <Page title={t('title')} purpose={t('links.purpose')}>
      {links.length === 0 && (
        <EmptyState title={t('links.none')} description={t('links.noneNote')} />
      )}
      <Row gutter={[16, 16]}>
        {links.map((link) => (
          <Col key={link.path} xs={24} sm={12} lg={8}>
            <Link to={link.path}>
              <Card hoverable style={{ height: '100%', fontWeight: 500 }}>
                <Flex justify="space-between" align="center" gap={8}>
                  {link.label}
                  <RightOutlined aria-hidden />
                </Flex>
              </Card>
            </Link>
          </Col>
        ))}
      </Row>
    </Page>
  );
}
