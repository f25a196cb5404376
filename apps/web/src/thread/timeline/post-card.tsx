import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

type Props = { label: string; icon: LucideIcon; aside: ReactNode; children: ReactNode };

export function PostCard({ label, icon: Icon, aside, children }: Props) {
  return (
    <div className="overflow-clip rounded-lg border bg-raised">
      <div className="flex min-h-9 flex-wrap items-center gap-x-2 border-b bg-wash px-3 text-sm">
        <Icon className="text-muted" />
        <span className="py-2 font-medium">{label}</span>
        {aside}
      </div>
      <div className="px-3 py-2.5">{children}</div>
    </div>
  );
}
