import { useState, type ReactElement } from 'react';
import { Brand } from '../app/Brand';
import { MainMenu } from '../menu/MainMenu';

export const SIDEBAR_WIDTH_PX = 272;
const COLLAPSED_WIDTH_PX = 64;

/** While collapsed, it opens over the page for as long as the pointer or the keyboard is in it. */
export function Sidebar({ isCollapsed }: { isCollapsed: boolean }): ReactElement {
  const [isHovered, setIsHovered] = useState(false);
  const [hasKeyboard, setHasKeyboard] = useState(false);
  const isNarrow = isCollapsed && !isHovered && !hasKeyboard;

  return (
    <div
      className="shell-sidebar-slot"
      style={{ width: isCollapsed ? COLLAPSED_WIDTH_PX : SIDEBAR_WIDTH_PX }}
    >
      <aside
        className="shell-sidebar"
        style={{ width: isNarrow ? COLLAPSED_WIDTH_PX : SIDEBAR_WIDTH_PX }}
        data-narrow={isNarrow}
        onMouseEnter={() => setIsHovered(true)}
        onMouseLeave={() => setIsHovered(false)}
        onFocus={() => setHasKeyboard(!isHovered)}
        onBlur={() => setHasKeyboard(false)}
      >
        <div style={{ width: SIDEBAR_WIDTH_PX }}>
          <Brand />
        </div>
        <MainMenu />
      </aside>
    </div>
  );
}
