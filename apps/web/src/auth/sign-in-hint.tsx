import { Link } from '@tanstack/react-router';

export function SignInHint() {
  return (
    <>
      Already have an account?{' '}
      <Link to="/sign-in" className="link">
        Sign in
      </Link>
    </>
  );
}
