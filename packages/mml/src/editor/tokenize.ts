import { KEYWORD } from '../syntax/keywords.ts';

export interface Token {
  kind: 'keyword' | 'name' | 'key' | 'value' | 'string' | 'comment';
  from: number;
  to: number;
}

const COMMENT = String.raw`(?<![^\s{};])(?:\/\/|#).*`;
/** Up to the end of an entry, without the spaces before that or before a comment. */
const BARE = String.raw`(?:[^\s;{}]|\s+(?![\s#;{}]|\/\/|$))+`;
const NO_COMMENT = String.raw`(?!\s|(?<=\s)(?:#|\/\/))`;
/** The closing quote is optional, since it is typed last. */
const QUOTED = String.raw`["“”„](?:[^"“”\\]|\\.)*["“”]?|['‘’](?:[^'‘’\\]|\\.)*['‘’]?`;

const PIECE = new RegExp(
  [
    `(?<comment>${COMMENT})`,
    String.raw`(?<key>[\w-]+)\s*:\s*(?:(?<string>${QUOTED})|${NO_COMMENT}(?<value>${BARE}))?`,
    String.raw`(?<keyword>${KEYWORD})\s*(?:${NO_COMMENT}(?<name>${BARE}))?`,
    String.raw`[\w-]+`,
  ].join('|'),
  'dgi',
);

/**
 * The parts of one line, in order. It needs no other line, so an editor asks only for those in view. A whole file can be
 * one line, so it stops after the entry that reaches `upTo`.
 */
export function tokenize(line: string, upTo = line.length): Token[] {
  const tokens: Token[] = [];
  for (const { index, indices } of line.matchAll(PIECE)) {
    if (index > upTo) break;
    for (const [kind, range] of Object.entries(indices?.groups ?? {}))
      if (range) tokens.push({ kind: kind as Token['kind'], from: range[0], to: range[1] });
  }
  return tokens;
}
