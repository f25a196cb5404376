import { check, type Diagnostic, MAX_MML_BYTES } from '@holdpoint/mml';
import { deadline, type Patience } from './deadline.ts';
import { ProviderFailure } from './failure.ts';
import { findMml } from './find-mml.ts';
import { AI_LIMITS } from './limits.ts';
import { type Prompt, promptFor, repairPromptFor, type Wish } from './prompt.ts';
import type { Endpoint } from './providers.ts';
import { totalOf, type Usage, usageOf } from './usage.ts';

/** Counts and no text: a cancellation is free, so nothing of use may arrive before the end. */
export interface Progress {
  type: 'progress';
  /** 0 while the first draft is written. */
  repair: number;
  /** Of the answer under way. */
  lines: number;
}

export interface Generated {
  type: 'result';
  title: string;
  rawMml: string;
  /** False if errors outlasted the repairs. */
  valid: boolean;
  repairs: number;
  /** Of the requests that count: repairs that did not end in a valid file are left out. */
  usage: Usage;
}

interface Draft {
  rawMml: string;
  name: string | null;
  errors: Diagnostic[];
}

const LONGEST_TITLE = 100;
/** A shorter one is a placeholder, such as `ollama`, and may well be a word of the file. */
const SHORTEST_TOKEN = 12;

/** Asks for a file, and hands its errors back for a few repairs. The result comes last. Throws ProviderFailure. */
export async function* generateMml(
  endpoint: Endpoint,
  wish: Wish,
  patience: Patience,
): AsyncGenerator<Progress | Generated> {
  const { signal, explain } = deadline(patience);
  try {
    const first = yield* write(endpoint, promptFor(wish), 0, signal);
    if (!first.draft) throw new ProviderFailure('description', 'The model answered with no MML.');
    let best = first.draft;
    const repairs: Usage[] = [];
    while (best.errors.length > 0 && repairs.length < AI_LIMITS.repairs) {
      const prompt = repairPromptFor(wish, best.rawMml, best.errors);
      const { draft, usage } = yield* write(endpoint, prompt, repairs.length + 1, signal);
      repairs.push(usage);
      best = draft ?? best;
    }
    const valid = best.errors.length === 0;
    const usage = valid ? totalOf([first.usage, ...repairs]) : first.usage;
    const title = (best.name ?? '').replaceAll('_', ' ').slice(0, LONGEST_TITLE).toWellFormed().trim();
    yield { type: 'result', title, rawMml: best.rawMml, valid, repairs: repairs.length, usage };
  } catch (error) {
    throw explain(error);
  }
}

async function* write(
  endpoint: Endpoint,
  prompt: Prompt,
  repair: number,
  signal: AbortSignal,
): AsyncGenerator<Progress, { draft: Draft | null; usage: Usage }> {
  let [answer, reasoning, lines] = ['', '', 0];
  let reported = { inputTokens: 0, outputTokens: 0 };
  yield { type: 'progress', repair, lines };
  // Not at the top: a server on which nobody generates should not pay for loading the library.
  const { askModel } = await import('./model/ask-model.ts');
  for await (const piece of askModel(endpoint, { ...prompt, maxOutputTokens: AI_LIMITS.answerTokens, signal })) {
    if (piece.type === 'end') {
      if (piece.reason === 'length') throw tooLong();
      if (piece.reason === 'refused') throw new ProviderFailure('description', 'The model declined to answer.');
      reported = piece;
      continue;
    }
    if (piece.type === 'reasoning') {
      reasoning += piece.text;
      continue;
    }
    answer += piece.text;
    if (answer.length > MAX_MML_BYTES) throw tooLong();
    const ended = piece.text.split('\n').length - 1;
    lines += ended;
    if (ended > 0) yield { type: 'progress', repair, lines };
  }
  return { draft: draftIn(answer, endpoint), usage: usageOf(prompt, reasoning + answer, reported) };
}

function draftIn(answer: string, { token }: Endpoint): Draft | null {
  const rawMml = findMml(token && token.length >= SHORTEST_TOKEN ? answer.replaceAll(token, '') : answer);
  if (rawMml === null) return null;
  const { name, diagnostics } = check(rawMml);
  return { rawMml, name, errors: diagnostics.filter(({ severity }) => severity === 'error') };
}

function tooLong(): ProviderFailure {
  return new ProviderFailure('model', "The model's answer ran over the limit on its length.");
}
