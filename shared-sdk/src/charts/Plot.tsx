// The only file that imports the chart library's code. It is large, so LazyPlot loads it late.
import { Bar, Column, Line } from '@ant-design/charts';
import { useEffect, useRef, type ReactElement } from 'react';
import { plotOptions, type PlotSpec } from './plotOptions';

const COMPONENTS = { line: Line, column: Column, bar: Bar };
const SETTLE_MS = 100;

export function Plot({ spec }: { spec: PlotSpec }): ReactElement {
  const Component = COMPONENTS[spec.kind];
  const box = useRef<HTMLDivElement>(null);
  const plot = useRef<{ triggerResize: () => void }>(undefined);

  // The library follows only the window's size, but the sidebar and the rows change the box too.
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const observer = new ResizeObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(() => plot.current?.triggerResize(), SETTLE_MS);
    });
    if (box.current) observer.observe(box.current);
    return (): void => {
      observer.disconnect();
      clearTimeout(timer);
    };
  }, []);

  return (
    <div ref={box} style={{ height: '100%' }}>
      <Component
        {...plotOptions(spec)}
        onReady={(ready: typeof plot.current) => {
          plot.current = ready;
        }}
      />
    </div>
  );
}
