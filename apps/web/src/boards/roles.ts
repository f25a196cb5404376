import type { Board } from './board.ts';

export type Role = Board['role'];

export const roles: Record<Role, { label: string; description: string }> = {
  viewer: { label: 'Viewer', description: 'Reads every topic.' },
  member: { label: 'Member', description: 'Opens topics and posts.' },
  approver: { label: 'Approver', description: 'Posts, approves plans and deploys, stops work and rolls back.' },
  owner: { label: 'Owner', description: 'Approves, and manages members, machines and the repository.' },
};
