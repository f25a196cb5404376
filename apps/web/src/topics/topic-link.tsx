import { Link } from '@tanstack/react-router';
import { VisibleText } from '../text/visible-text.tsx';

export function TopicLink({ topicId, title }: { topicId: number; title: string }) {
  return (
    <Link to="/topics/$topicId" params={{ topicId }} className="wrap-anywhere hover:underline">
      <span className="font-normal text-muted tabular-nums">#{topicId}</span> <VisibleText>{title}</VisibleText>
    </Link>
  );
}
