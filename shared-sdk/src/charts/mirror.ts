import type { CommonConfig } from '@ant-design/charts';
import type { ChartKind } from './chartRow';

type Options = Record<string, object | undefined>;

/** The same chart for a reader from the right: years run leftwards, and bars grow leftwards. */
export function mirror(kind: ChartKind, config: CommonConfig): CommonConfig {
  const { scale, axis, label, margin, marginRight } = config as {
    scale: Options;
    axis: Options;
    label?: object;
    margin: number;
    marginRight?: number;
  };
  const isBar = kind.endsWith('bar');
  return {
    ...config,
    marginLeft: marginRight,
    marginRight: margin,
    scale: isBar
      ? { ...scale, y: { ...scale.y, range: [0, 1] } }
      : { ...scale, x: { range: [1, 0] } },
    axis: isBar
      ? { ...axis, x: { ...axis.x, position: 'right' } }
      : { ...axis, y: { ...axis.y, position: 'right' } },
    ...(kind === 'bar' && { label: { ...label, position: 'left', textAlign: 'end', dx: -6 } }),
  } as CommonConfig;
}
