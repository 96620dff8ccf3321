export { ChartCard } from './ChartCard';
export type { ChartRow } from './chartRow';
export { AWARE_COLORS, PALETTE, ROUTE_COLORS } from './colors';
