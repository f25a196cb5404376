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

/** The parts of one line, in order. It needs no other line, so an editor asks only for those in view. */
export function tokenize(line: string): Token[] {
  return [...line.matchAll(PIECE)].flatMap(({ indices }) =>
    Object.entries(indices?.groups ?? {}).flatMap(([kind, range]) =>
      range ? { kind: kind as Token['kind'], from: range[0], to: range[1] } : [],
    ),
  );
}
