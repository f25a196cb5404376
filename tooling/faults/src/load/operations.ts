import type { Inputs, Outputs } from '@holdpoint/client';
import type { Accepted, Asked } from '@holdpoint/mai-client';

type Procedure = { [Router in keyof Inputs]: `${Router}.${keyof Inputs[Router] & string}` }[keyof Inputs];

type At<Tree, Path> = Path extends `${infer Router extends keyof Tree & string}.${infer Name}`
  ? Tree[Router][Name & keyof Tree[Router]]
  : never;

interface AgentAsk {
  input: { idempotencyKey: string; human_summary: string; raw_mml?: string; project_id?: number };
  answer: { request_id: number };
}

/** What is not spelled as tRPC. */
interface Adapted {
  'mai/task/claim': { input: Asked<'claim'>; answer: Accepted<'claim'> };
  'mai/task/lease': { input: Asked<'lease'>; answer: Accepted<'lease'> };
  'mai/task/release': { input: Asked<'release'>; answer: Accepted<'release'> };
  'mai/post': { input: Asked<'post'>; answer: Accepted<'post'> };
  'mai/topic': { input: { topic_id: number }; answer: Accepted<'topic'> };
  'mai/worker/register': {
    input: { name: string; [field: string]: unknown };
    answer: { worker_id: string; verification_code: string };
  };
  'pair/prepare_pairing': { input: object; answer: { pairing_token: string } };
  'agent/projects.list': { input: { limit: number }; answer: { items: { id: number }[] } };
  'agent/project_draft.create': AgentAsk;
  'agent/project.update.request': AgentAsk;
  'agent/project.validate.request': AgentAsk;
  'agent/project.build.request': AgentAsk;
  /** Only the last step of the stream. */
  'ai.generate': { input: Inputs['ai']['generate']; answer: { credits: number | null } };
}

export type Operation = Procedure | keyof Adapted;
export type InputOf<Op extends Operation> = Op extends keyof Adapted ? Adapted[Op]['input'] : At<Inputs, Op>;
export type AnswerOf<Op extends Operation> = Op extends keyof Adapted ? Adapted[Op]['answer'] : At<Outputs, Op>;

export const AGENT_ASKS = [
  'agent/project_draft.create',
  'agent/project.update.request',
  'agent/project.validate.request',
  'agent/project.build.request',
] as const;

export function isRead(op: Operation): boolean {
  return op === 'mai/topic' || /\.(get|list)[A-Za-z]*$/.test(op);
}
