import { useCan } from '@amc-portal/shared-sdk';

export function useSeesFigures(): boolean {
  return useCan()(
    'view_glassproductdata',
    'view_glassformproductdata',
    'view_countrycomparison',
    'view_extractdata',
  );
}
