const MOST_LINES = 300;
const MOST_MODULES = 100;
const LONGEST_LINE = 1000;

export type Fields = Record<string, string>;

/** What a device has printed. It is bounded, because a device prints for days, and at the wrong speed prints noise. */
export interface Transcript {
  lines: string[];
  unfinished: string;
  /** Each module's last report. */
  readings: ReadonlyMap<string, Fields>;
}

export const EMPTY: Transcript = { lines: [], unfinished: '', readings: new Map() };

/** Also gives the device's answers to commands that the text completes. */
export function append(before: Transcript, text: string): { transcript: Transcript; answers: Fields[] } {
  const lines = (before.unfinished + text).split('\n').map((line) => line.slice(0, LONGEST_LINE));
  const unfinished = lines.pop() ?? '';
  const readings = new Map(before.readings);
  const answers: Fields[] = [];

  for (const line of lines) {
    const { module, console: answer, ...rest } = parse(line);
    if (answer) answers.push(asText(answer));
    if (typeof module === 'string' && (readings.has(module) || readings.size < MOST_MODULES))
      readings.set(module, asText(rest));
  }
  const kept = [...before.lines, ...lines.map((line) => line.trimEnd())].slice(-MOST_LINES);
  return { transcript: { lines: kept, unfinished, readings }, answers };
}

/** A chip's boot loader and a crash print lines too, which are not JSON. */
function parse(line: string): Record<string, unknown> {
  try {
    return line.startsWith('{') ? JSON.parse(line) : {};
  } catch {
    return {};
  }
}

function asText(fields: object): Fields {
  const entries = Object.entries(fields);
  return Object.fromEntries(entries.map(([key, it]) => [key, typeof it === 'string' ? it : JSON.stringify(it)]));
}
