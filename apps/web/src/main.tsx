import { CSPProvider } from '@base-ui/react/csp-provider';
import { QueryClientProvider } from '@tanstack/react-query';
import { RouterProvider } from '@tanstack/react-router';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { isRefusal } from './api/errors.ts';
import { queryClient } from './api/query-client.ts';
import { router } from './router.ts';
import './styles/app.css';

const root = createRoot(document.getElementById('app') as HTMLElement, {
  // A refusal has a page of its own, and is no fault of the app.
  onCaughtError: (error) => isRefusal(error) || console.error(error),
});

root.render(
  <StrictMode>
    <CSPProvider disableStyleElements>
      <QueryClientProvider client={queryClient}>
        <RouterProvider router={router} />
      </QueryClientProvider>
    </CSPProvider>
  </StrictMode>,
);
