/** Someone with an account, and how they proved it. Only a session shows that a person is at the controls. */
export interface Person {
  kind: 'person';
  id: number;
  name: string;
  via: 'session' | 'apiKey';
}

export type Actor =
  | Person
  | { kind: 'worker'; id: string; name: string }
  | { kind: 'agent'; id: number; name: string }
  | { kind: 'operator' | 'system' | 'stranger' };

export const SYSTEM: Actor = { kind: 'system' };

/** Who did what. It commits with the change that it describes, and never holds a secret. */
export interface AuditEvent {
  actor: Actor;
  action: `${string}.${string}`;
  boardId?: number;
  topicId?: number;
  /** Whose workspace it happened in. */
  ownerId?: number;
  detail?: Record<string, string | number | boolean | null | readonly (string | number)[]>;
}
