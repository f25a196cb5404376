import { refuse } from '../refusal.ts';

const CURLY = '“”„‟';
const DEEPEST = 32;
const ESCAPES: Record<string, string> = { '\n': '\\n', '\t': '\\t' };

/**
 * The one command in what a person pasted from a chat: a JSON object with an `action`, amid any prose and code fences.
 * What chats and editors do to JSON is undone. Nothing is ever completed, since half a file must not become a request.
 */
export function commandIn(paste: string): object {
  const text = paste.replace(/\r\n?/g, '\n');
  const commands = new Map<string, object>();
  /** Chats also talk about commands. Such a mention counts only where there is nothing better. */
  let mention: (() => object) | undefined;
  const start = /\{[\s>\u200B]*["“”„‟]/g;
  for (let match = start.exec(text); match; match = start.exec(text)) {
    const scanned = scanObject(text, match.index);
    const { json, end, isWhole } = scanned;
    start.lastIndex = end;
    const isLastWord = !isWhole && end === text.length;
    const hasAction = /"action" ?:/.test(json);
    if (/"agent_client_id" ?: ?"?\d/.test(json) || (isLastWord && hasAction)) {
      const command = parse(text, scanned);
      commands.set(JSON.stringify(command, sortKeys), command);
      if (commands.size > 1) refuse('bad_input', 'This holds two different commands. Paste one at a time.');
    } else if (hasAction || isLastWord) {
      mention = () => parse(text, scanned);
    }
  }
  const [command = mention?.()] = commands.values();
  return (
    command ??
    refuse('bad_input', 'This holds no command. Paste the answer that has a JSON object with "action" in it.')
  );
}

interface Scanned {
  json: string;
  end: number;
  isWhole: boolean;
}

/** Reads from a `{` to its `}`, as strict JSON. It stops early at what can only be prose. */
function scanObject(text: string, from: number): Scanned {
  const isInQuote = /(^|\n) *> *$/.test(text.slice(Math.max(0, from - 20), from));
  const parts: string[] = [];
  let depth = 0;
  let at = from;
  for (; at < text.length; at++) {
    const char = text.charAt(at);
    if (char === '"' || CURLY.includes(char)) {
      const { json, end } = scanString(text, at, isInQuote);
      parts.push(json);
      at = end;
    } else if (char === '`') {
      break;
    } else if (!/[\s>\u200B]/.test(char)) {
      if ((char === '}' || char === ']') && parts.at(-1) === ',') parts.pop();
      // Apart, so that space inside a number is an error and not another number.
      parts.push(/[\s>\u200B]/.test(text.charAt(at - 1)) && char !== ',' ? ` ${char}` : char);
      if (char === '{' || char === '[') depth++;
      if (depth > DEEPEST)
        refuse('bad_input', `This nests JSON more than ${DEEPEST} levels deep, which no command does.`);
      if ((char === '}' || char === ']') && --depth === 0) return { json: parts.join(''), end: at + 1, isWhole: true };
    }
  }
  return { json: parts.join(''), end: Math.min(at, text.length), isWhole: false };
}

/** In a string that an editor has curled, every quote was straight once. In any other, curly quotes are the author's. */
function scanString(text: string, from: number, isInQuote: boolean): { json: string; end: number } {
  const isCurled = text[from] !== '"';
  const straight = (char: string) => (!isCurled ? char : CURLY.includes(char) ? '"' : '‘’'.includes(char) ? "'" : char);
  let json = '"';
  let at = from + 1;
  for (; at < text.length; at++) {
    const char = straight(text.charAt(at));
    if (char === '"') break;
    // A real line break in a block quote is followed by the quote's mark.
    if (char === '\n' && isInQuote && text[at + 1] === '>') at += text[at + 2] === ' ' ? 2 : 1;
    if (char !== '\\') json += ESCAPES[char] ?? char;
    // Some chats escape underscores as Markdown would.
    else json += text[++at] === '_' ? '_' : `\\${straight(text.charAt(at))}`;
  }
  return { json: `${json}"`, end: at };
}

function parse(text: string, { json, end, isWhole }: Scanned): object {
  const line = () => text.slice(0, end).split('\n').length;
  if (!isWhole) {
    refuse(
      'bad_input',
      `The command is cut off at line ${line()}, or has a stray quote before it. Copy all of it, or ask for it again.`,
    );
  }
  try {
    return JSON.parse(json);
  } catch {
    refuse(
      'bad_input',
      `The command that ends at line ${line()} is not valid JSON. Ask for it again, as one JSON object with no comments.`,
    );
  }
}

function sortKeys(_key: string, value: unknown): unknown {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
}
