import { Link } from '@tanstack/react-router';

export function PersonLink({ username }: { username: string }) {
  return (
    <Link to="/people/$username/profile" params={{ username }} className="hover:underline">
      {username}
    </Link>
  );
}
