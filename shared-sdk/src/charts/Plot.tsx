// The only file that imports the chart library's code. It is large, so LazyPlot loads it late.
import { Bar, Column, Line } from '@ant-design/charts';
import type { ReactElement } from 'react';
import { plotOptions, type PlotSpec } from './plotOptions';

const COMPONENTS = { line: Line, column: Column, bar: Bar };

export function Plot({ spec }: { spec: PlotSpec }): ReactElement {
  const Component = COMPONENTS[spec.kind];
  return <Component {...plotOptions(spec)} />;
}
