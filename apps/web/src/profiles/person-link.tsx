import { Link } from '@tanstack/react-router';

export function PersonLink({ username }: { username: string }) {
  return (
    <Link to="/profiles/$username" params={{ username }} className="hover:underline">
      {username}
    </Link>
  );
}
