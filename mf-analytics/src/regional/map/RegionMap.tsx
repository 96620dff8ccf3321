import { useFormat, useLanguage } from '@amc-portal/shared-sdk';
import { withPeriod, type ChartRow } from '@amc-portal/shared-sdk/charts';
import { theme } from 'antd';
import { useEffect, useMemo, useRef, useState, type MouseEvent, type ReactElement } from 'react';
import type { Measure } from '../regionalView';
import { useTexts } from '../texts';
import { colorOf, SCALES } from './colorScale';
import { countryAt, drawMap, LEGEND_HEIGHT } from './drawMap';
import { layOutMap, type Place } from './layOutMap';
import { MapTip, type Tip } from './MapTip';

export interface RegionMapProps {
  name: string;
  places: Place[];
  rows: ChartRow[];
  measure: Measure;
  chosen: string | undefined;
  onChoose: (row: ChartRow) => void;
}

export function RegionMap(props: RegionMapProps): ReactElement {
  const { name, places, rows, measure, chosen, onChoose } = props;
  const t = useTexts();
  const format = useFormat();
  const language = useLanguage();
  const { fontFamily } = theme.useToken().token;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [width, setWidth] = useState(0);
  const [tip, setTip] = useState<Tip>();
  const height = Math.round(Math.min(460, Math.max(260, width * 0.66)));
  const layout = useMemo(
    () => (width > 0 ? layOutMap(places, width, height) : null),
    [places, width, height],
  );

  useEffect(() => {
    const observer = new ResizeObserver(() => setWidth(canvas.current?.clientWidth ?? 0));
    if (canvas.current) observer.observe(canvas.current);
    return (): void => observer.disconnect();
  }, []);

  useEffect(() => {
    const pen = layout && canvas.current?.getContext('2d');
    if (!pen) return;
    // Twice the pixels at least, for a picture that is fit to print.
    const density = Math.max(2, window.devicePixelRatio);
    pen.canvas.width = width * density;
    pen.canvas.height = (height + LEGEND_HEIGHT) * density;
    pen.scale(density, density);
    const scale = SCALES[measure];
    const style = measure === 'share' ? 'percent' : 'decimal';
    drawMap(pen, layout, {
      width,
      height,
      chosen,
      provisional: rows.filter((row) => row.isProvisional).map(({ code }) => code),
      fillOf: (iso3) => colorOf(scale, rows.find(({ code }) => code === iso3)?.[measure]),
      legend: {
        title: t(`units.${measure}`),
        colors: scale.colors,
        ticks: scale.steps.map((step) => step.toLocaleString(language, { style })),
        noData: t('map.noData'),
        fontFamily,
      },
    });
  }, [layout, width, height, rows, measure, chosen, t, language, fontFamily]);

  function rowAt({ nativeEvent: { offsetX, offsetY } }: MouseEvent): ChartRow | undefined {
    const pen = canvas.current?.getContext('2d');
    if (!pen || !layout || offsetY > height) return undefined;
    const iso3 = countryAt(pen, layout.shapes, offsetX, offsetY);
    return rows.find(({ code }) => code === iso3);
  }

  function showTip(event: MouseEvent): void {
    const row = rowAt(event);
    const { offsetX: x, offsetY: y } = event.nativeEvent;
    const figure = { measure: t(`measures.${measure}`), value: format[measure](row?.[measure]) };
    const key = row?.isProvisional ? 'map.provisionalTip' : 'map.tip';
    setTip(row && { x, y, title: withPeriod(row.label, row), text: t(key, figure) });
  }

  function choose(event: MouseEvent): void {
    const row = rowAt(event);
    if (row) onChoose(row);
  }

  return (
    <div role="img" aria-label={t('map.image', { name })} style={{ position: 'relative' }}>
      <canvas
        ref={canvas}
        style={{
          display: 'block',
          width: '100%',
          height: height + LEGEND_HEIGHT,
          cursor: tip && 'pointer',
        }}
        onMouseMove={showTip}
        onMouseLeave={() => setTip(undefined)}
        onClick={choose}
      />
      {tip && <MapTip tip={tip} mapWidth={width} />}
    </div>
  );
}
