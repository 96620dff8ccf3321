import { theme } from 'antd';
import type { ReactElement } from 'react';

export interface Tip {
  x: number;
  y: number;
  title: string;
  text: string;
}

const OFFSET = 12;

/** Opens towards the middle of the map, so that it never leaves the card. */
export function MapTip({ tip, mapWidth }: { tip: Tip; mapWidth: number }): ReactElement {
  const { token } = theme.useToken();
  const side =
    tip.x < mapWidth / 2 ? { left: tip.x + OFFSET } : { right: mapWidth - tip.x + OFFSET };
  return (
    <div
      style={{
        ...side,
        position: 'absolute',
        top: tip.y + OFFSET,
        padding: '6px 10px',
        borderRadius: token.borderRadius,
        background: token.colorBgElevated,
        boxShadow: token.boxShadowSecondary,
        pointerEvents: 'none',
      }}
    >
      <strong>{tip.title}</strong>
      <div>{tip.text}</div>
    </div>
  );
}
