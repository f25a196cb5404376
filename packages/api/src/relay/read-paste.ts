import { commandIn, LIMITS, refuse } from '@holdpoint/domain';
import { ZodError, z } from 'zod';
import type { Submitted } from '../actions/action.ts';
import { ASKS } from '../actions/asks.ts';
import { id } from '../adapter/loose-fields.ts';
import { describeIssue } from '../errors.ts';

export const paste = z
  .string()
  .refine(
    (text) => Buffer.byteLength(text) <= LIMITS.relayPasteBytes,
    `Must be at most ${LIMITS.relayPasteBytes / 1024} KiB.`,
  );

export const RELAY_ACTIONS = Object.values(ASKS).flatMap(({ asks, ...action }) => (asks ? { ...action, ...asks } : []));

const envelope = z.object({
  action: z.string(),
  agent_client_id: id,
  payload: z.record(z.string(), z.unknown(), 'Must be a JSON object.'),
  human_summary: z.unknown().optional(),
});

/** What a pasted answer asks for, under the same checks as a call to the API. */
export function readPaste(text: string): Submitted & { agentId: number } {
  try {
    const { action: name, agent_client_id: agentId, payload, human_summary } = envelope.parse(commandIn(text));
    const action = RELAY_ACTIONS.find((known) => [known.relayName, known.name, ...known.aliases].includes(name));
    if (!action)
      refuse('bad_input', `action: Must be one of ${RELAY_ACTIONS.map(({ relayName }) => relayName).join(', ')}.`);
    const body = { ...payload, human_summary: human_summary ?? payload.human_summary, idempotency_key: undefined };
    if (Buffer.byteLength(JSON.stringify(body)) > LIMITS.agentBodyBytes) {
      refuse('payload_too_large', `A command is at most ${LIMITS.agentBodyBytes} bytes. Ask for a shorter one.`);
    }
    return { ...action.read(body), agentId };
  } catch (error) {
    if (error instanceof ZodError) refuse('bad_input', describeIssue(error.issues[0]));
    throw error;
  }
}
