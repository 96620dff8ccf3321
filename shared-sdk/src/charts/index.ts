export { ChartCard, type ChartCardProps } from './ChartCard';
export { ChartTable } from './ChartTable';
export { withPeriod, type ChartRow } from './chartRow';
export { AWARE_COLORS, PALETTE, ROUTE_COLORS } from './colors';
export { NotedFiguresTable } from './NotedFiguresTable';
export { LazyPlot, SizedPlot } from './LazyPlot';
