import { Link } from '@tanstack/react-router';
import { t } from '../i18n/t.ts';

export function ProjectsLink() {
  return (
    <Link to="/projects" activeOptions={{ exact: true }}>
      {t('Projects')}
    </Link>
  );
}
