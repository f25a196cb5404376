import { useMutation } from '@tanstack/react-query';
import { useNavigate } from '@tanstack/react-router';
import { trpc } from '../api/trpc.ts';
import { usePreferences } from '../preferences/preferences.ts';
import { useOpenSidebar } from '../workspace/use-open-sidebar.ts';

/** Starts a build and shows it: beside the editor, or on its own page where that sidebar is hidden or out of view. */
export function useStartBuild() {
  const navigate = useNavigate();
  const open = useOpenSidebar();
  const { showSidePanels, sidebars } = usePreferences();
  const sidebar = showSidePanels && sidebars.find(({ key, enabled }) => key === 'builds' && enabled);

  return useMutation(
    trpc.build.start.mutationOptions({
      async onSuccess(params) {
        const areStacked = matchMedia('(width < 64rem)').matches;
        if (!sidebar || areStacked) await navigate({ to: '/builds/$buildId', params });
        else if (!sidebar.pinned) open('builds');
      },
    }),
  );
}
