import type { Person } from '../audit.ts';
import type { Draft } from '../draft.ts';
import { refuse } from '../refusal.ts';

/** In rising order: each role may do all that the ones before it may. */
export const ROLES = ['viewer', 'member', 'approver', 'owner'] as const;
export type Role = (typeof ROLES)[number];

export interface Member {
  /** The person's id. */
  id: number;
  /** Null once they are removed. */
  role: Role | null;
}

export type Permission = 'read' | 'post' | 'approve' | 'manage';

// API keys end up in the hands of agents, so whatever decides or configures needs a session.
const PERMISSIONS: Record<Permission, { role: Role; needsSession: boolean }> = {
  read: { role: 'viewer', needsSession: false },
  post: { role: 'member', needsSession: false },
  approve: { role: 'approver', needsSession: true },
  manage: { role: 'owner', needsSession: true },
};

export function may(role: Role | null, via: Person['via'], permission: Permission): boolean {
  const needed = PERMISSIONS[permission];
  if (role === null || (needed.needsSession && via !== 'session')) return false;
  return ROLES.indexOf(role) >= ROLES.indexOf(needed.role);
}

export function permissionsOf(role: Role, via: Person['via']): Permission[] {
  return (Object.keys(PERMISSIONS) as Permission[]).filter((permission) => may(role, via, permission));
}

export function rolesThatMay(permission: Permission): Role[] {
  return ROLES.filter((role) => may(role, 'session', permission));
}

export function demand(role: Role, via: Person['via'], permission: Permission): void {
  if (may(role, via, permission)) return;
  if (may(role, 'session', permission)) refuse('forbidden', 'An API key cannot do this. Sign in to do it.');
  refuse('forbidden', `This needs the ${PERMISSIONS[permission].role} role on this board, and yours is ${role}.`);
}

/** Checks the role as it stands in this very commit, so that nobody acts in the moment after losing it. */
export function authorize(draft: Draft, person: Person, permission: Permission): Role {
  const role = draft.members.find(person.id)?.role ?? refuse('not_found', 'You are not a member of this board.');
  demand(role, person.via, permission);
  return role;
}
