import { authRoutes } from '../auth/routes';
import { chartRoutes } from '../charts/routes';
import { countryRoutes } from '../countries/routes';
import type { AddRoute } from '../http/router';
import { populationRoutes } from '../population/routes';
import { referenceRoutes } from '../reference/routes';
import { systemRoutes } from '../system/routes';
import { uploadRoutes } from '../uploads/routes';
import type { Services } from './services';

export const FEATURES: ((route: AddRoute, services: Services) => void)[] = [
  authRoutes,
  chartRoutes,
  countryRoutes,
  populationRoutes,
  referenceRoutes,
  systemRoutes,
  uploadRoutes,
];
