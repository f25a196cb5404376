import type { Verdict } from '@holdpoint/domain';
import type { RequestDetail } from '@holdpoint/store';
import { spellRequestInFull } from '../actions/requests.ts';

// What a person copies back into a chat.

/** JSON puts no text at the start of a line, so nothing in it can close the fence. */
export function fenced(data: unknown): string {
  return `\`\`\`json\n${JSON.stringify(data, null, 2)}\n\`\`\``;
}

export function verdictForChat(verdict: Verdict): string {
  const next = verdict.valid ? 'It found no errors.' : 'Correct the errors, and answer with one new command.';
  return `Holdpoint checked the MML. Nothing is submitted yet. ${next}\n\n${fenced(verdict)}`;
}

export function outcomeForChat(request: Omit<RequestDetail, 'ownerId'> & { verdict: Verdict }): string {
  const ownVerdict = request.rawMml === null ? null : request.verdict;
  const { created_at: _, human_summary: __, ...outcome } = spellRequestInFull(request, ownVerdict);
  return `This is how your request stands in Holdpoint.\n\n${fenced(outcome)}`;
}
