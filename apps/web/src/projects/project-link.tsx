import { Link } from '@tanstack/react-router';
import { VisibleText } from '../text/visible-text.tsx';

export function ProjectLink({ id, title, className }: { id: number; title: string; className?: string }) {
  return (
    <Link to="/projects/$projectId" params={{ projectId: id }} className={className}>
      <VisibleText>{title}</VisibleText>
    </Link>
  );
}
