import type { ReactElement } from 'react';
import { Brand } from '../app/Brand';
import { LanguageSelect } from '../language/LanguageSelect';
import { prefetchSignedInLibraries } from '../modules/lazySingletons';
import { usePortalStore } from '../modules/portalStore';
import { useTexts } from '../texts';
import { PageArea } from './PageArea';

export function AuthLayout(): ReactElement {
  const t = useTexts();
  const { logos = [] } = usePortalStore((portal) => portal.branding);
  return (
    <div className="shell-auth" onInput={prefetchSignedInLibraries}>
      <header className="shell-auth-panel">
        <Brand />
        <div className="shell-auth-pitch">
          <p className="shell-auth-headline">{t('branding.headline')}</p>
          <p className="shell-auth-summary">{t('branding.summary')}</p>
        </div>
        {logos.length > 0 && (
          <div className="shell-auth-logos">
            <span>{t('branding.supporters')}</span>
            {logos.map(({ src, alt }) => (
              <img key={src} src={src} alt={alt} />
            ))}
          </div>
        )}
      </header>
      <LanguageSelect />
      <PageArea className="shell-auth-page" />
    </div>
  );
}
