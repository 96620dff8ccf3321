import { useCan, useProfile } from '@amc-portal/shared-sdk';
import { ROLE_NAMES } from '@amc-portal/shared-sdk/permissions';
import { useViewState } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { AdministratorDashboard } from '../overview/AdministratorDashboard';
import { PageLinks } from '../overview/PageLinks';
import { useSeesFigures } from '../overview/useSeesFigures';
import { CountryDashboard } from './CountryDashboard';

/** The dashboard goes by the role's name. An address that names a country opens that country's. */
export function DashboardPage(): ReactElement {
  const roleName = useProfile()?.role.name;
  const can = useCan();
  const seesFigures = useSeesFigures();
  const [{ country }] = useViewState('country');
  const isStaff = roleName === ROLE_NAMES.dataManager || roleName === ROLE_NAMES.focalPoint;

  if (can('own_hospital')) return <PageLinks />;
  if (seesFigures && (isStaff || country)) return <CountryDashboard />;
  return roleName === ROLE_NAMES.administrator ? <AdministratorDashboard /> : <PageLinks />;
}
