import { QueryStates, UnseenCountry } from '@amc-portal/shared-sdk/ui';
import { Col, Row } from 'antd';
import { useRef, type ReactElement } from 'react';
import { usePeriod } from '../figure-coverage/usePeriod';
import { NotedChart } from '../notes/NotedChart';
import { useRegion } from './api';
import { LazyMap } from './map/LazyMap';
import { NoFigures } from './NoFigures';
import { Provinces } from './Provinces';
import { countryRows } from './rankedRows';
import { Ranking } from './Ranking';
import { anchorOf, type RegionalView } from './regionalView';
import { RegionTiles } from './RegionTiles';
import { useTexts } from './texts';
import { useCaveats } from './useCaveats';

interface RegionFiguresProps {
  view: RegionalView;
  onChoose: (country: string | undefined) => void;
}

export function RegionFigures({ view, onChoose }: RegionFiguresProps): ReactElement {
  const t = useTexts();
  const { year, measure } = view;
  const query = useRegion(year);
  const countries = query.data?.countries ?? [];
  const caveats = useCaveats(countries);
  const rows = countryRows(countries, measure, usePeriod().periodOf);
  const chosen = countries.find(({ iso3 }) => iso3 === view.country);
  const codes = countries.map(({ iso3 }) => iso3);
  const provinces = useRef<HTMLDivElement>(null);

  function choose({ code }: { code?: string }): void {
    onChoose(code);
    // The provinces stand below the fold, where a choice would otherwise seem to do nothing.
    setTimeout(() => provinces.current?.scrollIntoView({ block: 'nearest' }), 100);
  }

  return (
    <QueryStates
      query={query}
      height={480}
      isEmpty={() => countries.length === 0}
      empty={<NoFigures title={t('empty.year', { year })} />}
    >
      {(region) => (
        <>
          {view.country && !chosen && <UnseenCountry iso3={view.country} />}
          <RegionTiles region={region} />
          <Row gutter={[16, 16]}>
            <Col xs={24} xl={14}>
              <NotedChart
                anchor={anchorOf('map', view, codes)}
                title={t('map.title', { measure: t(`measures.${measure}`) })}
                description={t('map.description')}
                subject={t('map.subject', { year })}
                kind="bar"
                category={t('ranking.country')}
                // The map greys a missing DID, so the card has no fallback to DDD to announce.
                measure="ddd"
                query={query}
                toRows={() => rows}
                notes={[t('map.borders')]}
                caveats={caveats}
                onSelect={choose}
                renderPlot={(_, name) => (
                  <LazyMap
                    name={name}
                    places={countries}
                    rows={rows}
                    measure={measure}
                    chosen={chosen?.iso3}
                    onChoose={choose}
                  />
                )}
              />
            </Col>
            <Col xs={24} xl={10}>
              <Ranking rows={rows} measure={measure} chosen={chosen?.iso3} onChoose={choose} />
            </Col>
          </Row>
          <div ref={provinces}>
            {chosen && <Provinces country={chosen} view={view} query={query} />}
          </div>
        </>
      )}
    </QueryStates>
  );
}
