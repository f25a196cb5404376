import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';

export function ExternalLink({ href, children }: { href: string; children: ReactNode }) {
  return (
    <a href={href} target="_blank" rel="noopener noreferrer" className="link inline-flex items-center gap-0.5">
      {children}
      <ArrowUpRight className="size-3" />
    </a>
  );
}
