import { Link } from '@tanstack/react-router';
import { rich } from '../i18n/t.ts';

export function SignInHint() {
  return rich('Already have an account? <link>Sign in</link>', {
    link: (text) => (
      <Link to="/sign-in" className="link">
        {text}
      </Link>
    ),
  });
}
