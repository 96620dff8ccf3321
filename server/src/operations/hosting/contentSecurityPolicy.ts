import { originOf, type PortalFile } from './portalFile';

function sources(addresses: string[]): string[] {
  return ["'self'", ...new Set(addresses.flatMap((address) => originOf(address) ?? []))];
}

/** Allows the site itself, its modules' origins and, for images alone, its logos' origins. */
export function contentSecurityPolicy(portal: Pick<PortalFile, 'modules' | 'branding'>): string {
  const modules = portal.modules.map(({ url }) => url);
  const logos = portal.branding?.logos?.map(({ src }) => src) ?? [];
  const directives = {
    'default-src': ["'self'"],
    'script-src': sources(modules),
    'connect-src': sources(modules),
    // antd and the chart tooltips write their styles into the page.
    'style-src': [...sources(modules), "'unsafe-inline'"],
    'img-src': [...sources([...modules, ...logos]), 'data:', 'blob:'],
    'object-src': ["'none'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    'frame-ancestors': ["'none'"],
  };
  return Object.entries(directives)
    .map(([name, values]) => [name, ...values].join(' '))
    .join(';');
}
