// The only file that imports the chart library's code. It is large, so LazyPlot loads it late.
import { Bar, Column, Line, type G2 } from '@ant-design/charts';
import { useEffect, useRef, type ReactElement } from 'react';
import { mirror } from './mirror';
import { plotOptions } from './plotOptions';
import type { PlotSpec, Point } from './plotSpec';

const COMPONENTS = {
  line: Line,
  column: Column,
  bar: Bar,
  'stacked-column': Column,
  'stacked-bar': Bar,
};
const SETTLE_MS = 100;
const PAPER_PIXEL_RATIO = 2;

interface DrawnPlot {
  triggerResize: () => void;
  chart: G2.Chart;
}

/** The library has no option for it, and a screen's pixels look blurred on paper. */
function sharpen({ chart }: DrawnPlot, { width, height }: Required<PlotSpec>['size']): void {
  const { canvas } = chart.getContext();
  if (!canvas) return;
  canvas.getConfig().devicePixelRatio = PAPER_PIXEL_RATIO;
  canvas.resize(width, height);
}

export function Plot({ spec }: { spec: PlotSpec }): ReactElement {
  const Component = COMPONENTS[spec.kind];
  const options = plotOptions(spec);
  const box = useRef<HTMLDivElement>(null);
  const plot = useRef<DrawnPlot>(undefined);

  // The library keeps its first handler, which must still see the rows of the moment.
  const latest = useRef(spec);
  useEffect(() => {
    latest.current = spec;
  });

  // The library follows only the window's size, but the sidebar and the rows change the box too.
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const observer = new ResizeObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(() => plot.current?.triggerResize(), SETTLE_MS);
    });
    if (box.current && !latest.current.size) observer.observe(box.current);
    return (): void => {
      observer.disconnect();
      clearTimeout(timer);
    };
  }, []);

  return (
    <div ref={box} style={{ height: '100%' }}>
      <Component
        {...(spec.isRightToLeft ? mirror(spec.kind, options) : options)}
        {...(spec.size && { ...spec.size, autoFit: false })}
        onEvent={(_chart: unknown, event: { type: string; data?: { data?: Partial<Point> } }) => {
          const row = event.type === 'click' && latest.current.rows[event.data?.data?.index ?? -1];
          if (row) latest.current.onSelect?.(row);
        }}
        onReady={(ready: typeof plot.current) => {
          plot.current = ready;
          if (ready && spec.size) sharpen(ready, spec.size);
        }}
      />
    </div>
  );
}
