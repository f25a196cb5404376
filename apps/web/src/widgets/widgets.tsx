import { type ComponentType, lazy, Suspense } from 'react';
import { type PartKey, widgets } from '../workspace/parts.ts';

type Key = PartKey<'widgets'>;

// Each loads only for those who switched it on.
const contents: Record<Key, ComponentType> = {
  recent_builds: lazy(() => import('./recent-builds.tsx')),
  flux: lazy(() => import('./flux-balance.tsx')),
  quotas: lazy(() => import('./agent-quotas.tsx')),
};

export function Widgets({ keys }: { keys: Key[] }) {
  return keys.map((key) => {
    const Content = contents[key];
    return (
      <section key={key} aria-label={widgets[key].label} className="min-w-0 space-y-2 rounded-lg border bg-raised p-3">
        <h2 className="text-xs font-medium text-muted">{widgets[key].label}</h2>
        <Suspense>
          <Content />
        </Suspense>
      </section>
    );
  });
}
