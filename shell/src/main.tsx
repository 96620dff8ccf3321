import { AppProviders, startInPreferredLanguage, useDeploymentStore } from '@amc-portal/shared-sdk';
import { StrictMode, Suspense } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter, RouterProvider } from 'react-router-dom';
import './app/base.css';
import './layout/appLayout.css';
import './layout/authLayout.css';
import './language/language.css';
import './menu/menu.css';
import './status/status.css';
import { rootRoutes } from './app/rootRoutes';
import { checkModules } from './modules/checkModules';
import { startPortal } from './modules/portalStore';
import { SHELL_VERSION } from './modules/shellVersion';

startInPreferredLanguage();
useDeploymentStore.setState({ shellVersion: SHELL_VERSION, checkModules });
void startPortal();

const root = document.getElementById('root');
if (root) {
  createRoot(root).render(
    <StrictMode>
      <Suspense>
        <AppProviders>
          <RouterProvider router={createBrowserRouter(rootRoutes)} />
        </AppProviders>
      </Suspense>
    </StrictMode>,
  );
}
