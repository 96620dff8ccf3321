import { usePortalStore } from '../modules/portalStore';
import { useTexts } from '../texts';

export function useProductName(): string {
  const t = useTexts();
  return usePortalStore((portal) => portal.branding.name) ?? t('productName');
}
