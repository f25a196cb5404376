import type { Query, Sql } from '../../connection.ts';

/** Whose rows are meant. `email` is null unless they have shown that the address is theirs. */
export interface Subject {
  id: number;
  email: string | null;
}

/** Rows for an export. Columns are named one by one, so that a secret added later is not handed out with them. */
export interface Exported {
  /** Its name in the file. */
  as: string;
  columns: Query;
  /** Unique among the rows, and an index's order. */
  key: readonly [string, ...string[]];
  /** For rows that are large. */
  pageSize?: number;
  /** Where no index finds a person's rows: how many values of the first key one query may walk. */
  stride?: number;
}

interface PersonTable {
  /** The columns that refer to a person, or to a row that goes with them. */
  refers: readonly string[];
  /** Their rows, as a condition. */
  theirs: Query;
  exported: Exported | { never: string };
  /** Why deletion leaves the rows, where it does. */
  stays?: string;
}

const SECRET = { never: 'It holds only secrets.' };
const BOOKKEEPING = { never: 'It is short-lived bookkeeping.' };

/**
 * Every table that refers to a person, with what export and deletion do about it, in an order in which rows can be
 * deleted. A test compares this with the schema.
 */
export function personTables(sql: Sql, { id, email }: Subject): Record<string, PersonTable> {
  const by = (column: string) => ({ refers: [column], theirs: sql`${sql(column)} = ${id}` });
  const under = (parent: string, column: string, ...more: string[]) => ({
    refers: [column, ...more],
    theirs: sql`${sql(column)} in (select id from ${sql(parent)} where owner_id = ${id})`,
  });
  const rows = (as: string, columns: Query, more: Partial<Exported> = {}): Exported => ({
    as,
    columns,
    key: ['id'],
    ...more,
  });

  return {
    person: {
      refers: ['email'],
      theirs: sql`id = ${id}`,
      exported: rows(
        'account',
        sql`id, username, email, email_verified, is_admin, two_factor_enabled, accepted_terms, created_at, removed_at`,
      ),
      stays: 'Topics, posts and approvals name it. Only the id and the user name say anything.',
    },
    profile: {
      ...by('person_id'),
      exported: rows('profile', sql`headline, collaboration, skills, description`, { key: ['person_id'] }),
    },
    preferences: { ...by('person_id'), exported: rows('preferences', sql`choices`, { key: ['person_id'] }) },
    mail_choice: { ...by('person_id'), exported: rows('mailChoices', sql`kinds`, { key: ['person_id'] }) },
    ai_settings: {
      ...by('owner_id'),
      exported: rows('aiSettings', sql`mode, provider, model, base_url`, { key: ['owner_id'] }),
    },

    session: { ...by('user_id'), exported: rows('sessions', sql`ip_address, user_agent, created_at, expires_at`) },
    account: { ...by('user_id'), exported: rows('signInMethods', sql`provider_id, account_id, created_at`) },
    api_key: { ...by('person_id'), exported: rows('apiKeys', sql`id, name, created_at`) },
    two_factor: { ...by('user_id'), exported: SECRET },
    spent_code: { ...by('person_id'), exported: SECRET },
    invitation: {
      refers: ['invited_by', 'email'],
      theirs: sql`invited_by = ${id} or email = ${email}`,
      exported: { never: "It holds a secret and someone else's address. That they invited is in `events`." },
    },
    idempotency_key: { ...by('person_id'), exported: BOOKKEEPING },
    delivery: {
      refers: ['person_id', 'owner_id'],
      theirs: sql`person_id = ${id} or owner_id = ${id}`,
      exported: BOOKKEEPING,
    },

    live_log: { ...under('build', 'build_id', 'owner_id'), exported: BOOKKEEPING },
    build_file: {
      ...under('build', 'build_id', 'owner_id'),
      exported: rows('buildFiles', sql`build_id, name, translate(encode(bytes, 'base64'), e'\n', '') as base64`, {
        key: ['build_id', 'name'],
        pageSize: 4,
      }),
    },
    build: {
      ...by('owner_id'),
      refers: ['owner_id', 'project_id', 'revision', 'request_id', 'reused_from'],
      exported: rows(
        'builds',
        sql`id, project_id, revision, request_id, status, report, reused_from, created_at, finished_at`,
      ),
    },
    revision: {
      ...under('project', 'project_id', 'owner_id', 'request_id'),
      exported: rows('revisions', sql`project_id, revision, raw_mml, request_id, created_at`, {
        key: ['project_id', 'revision'],
        pageSize: 20,
      }),
    },
    request: {
      ...by('owner_id'),
      refers: ['owner_id', 'agent_id', 'project_id'],
      exported: rows(
        'requests',
        sql`id, agent_id, kind, status, project_id, revision, title, raw_mml, summary, via, note, result, created_at, updated_at`,
        { pageSize: 20 },
      ),
    },
    project: {
      ...by('owner_id'),
      exported: rows('projects', sql`id, title, status, revision, last_validation, created_at, updated_at`),
    },
    quota_use: { ...under('agent', 'agent_id', 'owner_id'), exported: BOOKKEEPING },
    pairing: {
      refers: ['agent_id', 'owner_email'],
      theirs: sql`${under('agent', 'agent_id').theirs} or owner_email = ${email}`,
      exported: BOOKKEEPING,
    },
    agent: { ...by('owner_id'), exported: rows('agents', sql`id, name, provider, scopes, status, created_at`) },

    flux_entry: {
      ...by('owner_id'),
      // Flux that they granted is in the other person's ledger, and stays there.
      refers: ['owner_id', 'granted_by'],
      exported: rows('fluxEntries', sql`id, kind, credits, balance, tokens, is_estimate, note, at`),
    },
    flux_reservation: { ...by('owner_id'), exported: BOOKKEEPING },
    flux_write_off: { ...by('owner_id'), exported: BOOKKEEPING },
    flux_account: { ...by('owner_id'), exported: rows('fluxBalance', sql`balance`, { key: ['owner_id'] }) },

    member: {
      ...by('person_id'),
      exported: rows('boards', sql`board_id, (select name from board where id = board_id), role`, {
        key: ['board_id'],
      }),
    },
    read_position: {
      ...by('person_id'),
      exported: rows('readPositions', sql`topic_id, post_id`, { key: ['topic_id'] }),
    },
    webhook: {
      ...by('added_by'),
      exported: rows('webhooks', sql`id, board_id, name, format, kinds, is_off, created_at`),
      stays: "It is its board's. It is turned off until an owner vouches for it.",
    },
    topic: {
      ...by('author_id'),
      exported: rows('topics', sql`id, board_id, title, created_at`),
      stays: "It is the team's record.",
    },
    post: {
      ...by('person_id'),
      exported: rows('posts', sql`id, board_id, topic_id, content, created_at`, {
        key: ['topic_id', 'id'],
        pageSize: 50,
        stride: 2000,
      }),
      stays: "It is the team's record.",
    },
    task: {
      refers: ['approval'],
      theirs: sql`approval ->> 'personId' = ${String(id)}`,
      exported: rows(
        'approvals',
        sql`
          board_id, topic_id, kind, approval, created_at,
          (select content from post where topic_id = task.topic_id and id = (approval ->> 'postId')::bigint) as text`,
        { stride: 100_000 },
      ),
      stays: 'It is the record of who approved a plan or a commit.',
    },
    audit_event: {
      refers: ['owner_id', 'actor', 'detail'],
      theirs: sql`${actedBy(sql, id)} or owner_id = ${id} or detail ->> 'personId' = ${String(id)}`,
      exported: rows(
        'events',
        sql`
          id, at, action, board_id, topic_id, detail - array['email', 'username', 'personId', 'personName'] as detail,
          case when ${actedBy(sql, id)} then 'you' else actor ->> 'kind' end as by`,
        { stride: 100_000 },
      ),
      stays: 'It is the record. Their address is taken out of it.',
    },
  };
}

function actedBy(sql: Sql, personId: number): Query {
  return sql`actor @> ${sql.json({ kind: 'person', id: personId })}`;
}
