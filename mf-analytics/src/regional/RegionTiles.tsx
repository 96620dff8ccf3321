import { useFormat, useLanguage } from '@amc-portal/shared-sdk';
import type { Region } from '@amc-portal/shared-sdk/contract';
import { FigureTile, Term } from '@amc-portal/shared-sdk/ui';
import { Col, Row } from 'antd';
import type { ReactElement } from 'react';
import { CoverageNote } from '../figure-coverage/CoverageNote';
import { usePeriod } from '../figure-coverage/usePeriod';
import { useTexts } from './texts';
import { useCaveats } from './useCaveats';

export function RegionTiles({ region }: { region: Region }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const list = new Intl.ListFormat(useLanguage());
  const { countries } = region;
  const { periodOf } = usePeriod();
  const caveats = [
    ...useCaveats(countries),
    ...(region.did === null ? [t('caveats.noRegion')] : []),
  ];
  return (
    <>
      <Row gutter={[16, 16]}>
        <Col xs={12} md={7}>
          <FigureTile
            label={<Term name="did">{t('region.did')}</Term>}
            value={format.did(region.did)}
            note={
              <>
                {t('region.didNote')}
                {countries.some(periodOf) && <div>{t('region.partYears')}</div>}
              </>
            }
          />
        </Col>
        <Col xs={12} md={7}>
          <FigureTile
            label={<Term name="access">{t('region.share')}</Term>}
            value={format.share(region.access_share)}
            note={t('region.shareNote')}
          />
        </Col>
        <Col xs={24} md={10}>
          <FigureTile
            label={t('region.countries')}
            value={format.number(countries.length)}
            note={list.format(countries.map(({ name }) => name))}
          />
        </Col>
      </Row>
      {caveats.length > 0 && <CoverageNote title={t('caveats.title')} caveats={caveats} />}
    </>
  );
}
