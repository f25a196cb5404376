import { t } from '../i18n/t.ts';
import type { Board } from './board.ts';

export type Role = Board['role'];

export const roles: Record<Role, { label: string; description: string }> = {
  viewer: { label: t('Viewer'), description: t('Reads every topic.') },
  member: { label: t('Member'), description: t('Opens topics and posts.') },
  approver: { label: t('Approver'), description: t('Posts, approves plans and deploys, stops work and rolls back.') },
  owner: { label: t('Owner'), description: t('Approves, and manages members, machines and the repository.') },
};
