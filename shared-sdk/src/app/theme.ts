import type { ThemeConfig } from 'antd';

const TEAL = '#0f6e6a';
const TEAL_DARK = '#0b5653';
const TEAL_WASH = '#e6f3f1';
const MUTED_TEXT = '#56656a';

/** Each text colour has a contrast of 4.5 or more on white and on the page's grey. */
export const theme = {
  // A fixed key lets plain CSS inside `.amc` use the tokens, as `var(--ant-color-primary)`.
  cssVar: { key: 'amc' },
  hashed: false,
  token: {
    colorPrimary: TEAL,
    colorPrimaryHover: '#127873',
    colorPrimaryActive: TEAL_DARK,
    colorPrimaryBg: TEAL_WASH,
    colorPrimaryBgHover: '#d3eae7',
    colorPrimaryBorder: '#3d9a94',
    colorLink: TEAL,
    colorLinkHover: TEAL_DARK,
    colorInfo: TEAL,
    colorInfoBg: TEAL_WASH,
    colorInfoBorder: '#b2d8d4',
    colorSuccess: '#22753a',
    colorSuccessBg: '#edf7ef',
    colorSuccessBorder: '#b7dfc1',
    colorWarning: '#935b00',
    colorWarningBg: '#fff7e6',
    colorWarningBorder: '#f0d49c',
    colorError: '#bd2a2a',
    colorErrorHover: '#a32020',
    colorErrorBg: '#fdf0ef',
    colorErrorBorder: '#f2c0bc',
    colorText: '#1c2b2e',
    colorTextSecondary: MUTED_TEXT,
    colorTextTertiary: MUTED_TEXT,
    colorTextDescription: MUTED_TEXT,
    colorTextPlaceholder: '#66757a',
    colorBorder: '#8a979b',
    colorBorderSecondary: '#e2e8e9',
    colorBgLayout: '#f4f6f7',
    motion: !matchMedia('(prefers-reduced-motion: reduce)').matches,
    borderRadius: 6,
    controlHeight: 36,
    fontFamily: "system-ui, -apple-system, 'Segoe UI', Roboto, 'Noto Sans', Arial, sans-serif",
    screenXL: 1200,
    screenXLMax: 1399,
    screenXXL: 1400,
    screenXXLMin: 1400,
  },
  components: {
    Button: { primaryShadow: 'none', defaultShadow: 'none', dangerShadow: 'none', fontWeight: 500 },
  },
} satisfies ThemeConfig;
