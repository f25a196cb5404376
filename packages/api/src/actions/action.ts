import {
  type Ask,
  type Quota,
  quotasToAsk,
  type RequestKind,
  refuseAgent,
  SCOPE_TO_ASK,
  type Scope,
  type Standings,
  spendRead,
  submitRequest,
} from '@holdpoint/domain';
import type { AgentIdentity } from '@holdpoint/store';
import { z } from 'zod';
import { optional } from '../adapter/loose-fields.ts';
import { sha256 } from '../auth/tokens.ts';
import type { Context } from '../context.ts';
import { opaque, summary } from '../fields.ts';
import { verdictOn } from '../project/verdict.ts';

export type AgentContext = Context & { agent: AgentIdentity; via: 'api' | 'mcp'; signal: AbortSignal | undefined };

interface Described<Schema extends z.ZodObject> {
  name: string;
  aliases?: string[];
  /** For a model: what it does, and what comes back. */
  description: string;
  input: Schema;
  example: z.input<Schema>;
}

/** One thing that an agent can do. Routes, aliases, discovery, relay commands and MCP tools all come from these. */
export interface Action extends Required<Described<z.ZodObject>> {
  method: 'GET' | 'POST';
  scope: Scope | null;
  /** What one call uses up. */
  quotas: Quota[];
  /** Only for an action that asks the owner for something. `read` parses its input, and throws as zod does. */
  asks?: { kind: RequestKind; relayName: string; read(input: unknown): Submitted };
  /** `input` has passed the action's own schema. */
  perform(context: AgentContext, input: never): Promise<{ data: object; standings: Standings }>;
}

export interface Submitted {
  ask: Ask;
  basedOn: number | undefined;
  summary: string | null;
  idempotencyKey: string | null;
  digest: string;
}

interface Read<Schema extends z.ZodObject> extends Described<Schema> {
  method?: 'POST';
  scope: Scope | null;
  /** The quota is charged after this, so that a refused call costs none. Call `charge` first to do anything slow. */
  read(context: AgentContext & { charge(): Promise<Standings> }, input: z.output<Schema>): Promise<object>;
}

export function readAction<Schema extends z.ZodObject>({ read, ...described }: Read<Schema>): Action {
  return {
    aliases: [],
    method: 'GET',
    quotas: ['reads'],
    ...described,
    async perform(context, input: z.output<Schema>) {
      const { store, agent, settings } = context;
      let charged: Promise<Standings> | undefined;
      const charge = () =>
        (charged ??= store.workspaces.change(agent.ownerId, spendRead(agent.id, settings.agentLimits)));
      return { data: await read({ charge, ...context }, input), standings: await charge() };
    },
  };
}

const everyRequest = z.object({
  human_summary: optional(summary).meta({ description: 'A sentence for the owner, who also sees the real payload.' }),
  idempotency_key: optional(opaque).meta({
    description: 'A repeat with the same key and body gives the first request.',
  }),
});

interface Asks<Schema extends z.ZodObject> extends Described<Schema> {
  kind: RequestKind;
  relayName: string;
  ask(input: z.output<Schema>): Ask;
  basedOn?(input: z.output<Schema>): number | undefined;
}

export function requestAction<Schema extends z.ZodObject>({
  kind,
  relayName,
  ask,
  basedOn,
  ...described
}: Asks<Schema>): Action {
  const input = described.input.extend(everyRequest.shape);
  function submitted({ idempotency_key, ...body }: z.output<typeof everyRequest>): Submitted {
    const digest = sha256(JSON.stringify([kind, body]));
    return {
      ask: ask(body as z.output<Schema>),
      basedOn: basedOn?.(body as z.output<Schema>),
      summary: body.human_summary || null,
      idempotencyKey: idempotency_key ?? null,
      digest,
    };
  }
  return {
    aliases: [],
    ...described,
    input,
    method: 'POST',
    scope: SCOPE_TO_ASK[kind],
    quotas: quotasToAsk(kind),
    asks: { kind, relayName, read: (raw) => submitted(input.parse(raw) as z.output<typeof everyRequest>) },
    async perform({ store, agent, via, settings, recheck }, parsed: z.output<typeof everyRequest>) {
      // The token was checked before the body came, which may have taken long.
      if ((await recheck()).kind !== 'agent') refuseAgent();
      const command = submitRequest({ ...submitted(parsed), agentId: agent.id, via, limits: settings.agentLimits });
      const { request, standings } = await store.workspaces.change(agent.ownerId, command);
      const verdict = request.rawMml === null ? {} : verdictOn(request.rawMml);
      return { data: { request_id: request.id, status: request.status, ...verdict }, standings };
    },
  };
}
