const LONGEST_BLOCK = 40;
const LONGEST_TEXT = 60_000;
const FENCED = /^([ \t>]*)(`{3,}|~{3,})([^\n`]*)\n([\s\S]*?)(?:^[ \t>]*\2[`~]*[ \t]*$|(?![\s\S]))/gm;

export interface Words {
  /** What the agent said after its last tool call, and in the whole turn. */
  last: string;
  all: string;
}

/**
 * Finds the tag that an agent ended with. The first of `tags` wins if there are several, so the cautious one comes first.
 * With none, its last words are all there is.
 */
export function readVerdict<Tag extends string>(words: Words, tags: readonly Tag[]): { tag?: Tag; text: string } {
  for (const source of [words.last, words.all]) {
    // A tag that starts a line is meant. One in a sentence may be a mention, or HTML.
    for (const start of ['^[ \\t]*', '']) {
      for (const tag of tags) {
        const opening = new RegExp(`${start}<${tag}>`, 'm').exec(source);
        const end = source.lastIndexOf(`</${tag}>`);
        if (opening && end > opening.index)
          return { tag, text: forThread(source.slice(opening.index + opening[0].length, end)) };
      }
    }
    // It began a verdict and never closed it, so an earlier one no longer stands.
    if (tags.some((tag) => new RegExp(`^[ \\t]*<${tag}>`, 'm').test(source))) break;
  }
  return { text: forThread(words.last) };
}

/** The server is to hold no source files and no diffs, whatever the agent was told. */
function forThread(text: string): string {
  const kept = text.replace(FENCED, (block, indent: string, _fence, language: string, body: string) => {
    const lines = body.split('\n').length - 1;
    const isDiff = /^\s*(diff|patch)\b/.test(language) || /^[ \t>]*(diff --git |@@ -\d)/m.test(body);
    return isDiff || lines > LONGEST_BLOCK ? `${indent}_(${lines} lines of code stay in the machine's log.)_` : block;
  });
  const bare = kept
    .replace(
      /^diff --git .*(\n([-+ @\\]|index |new file |deleted file ).*)*/gm,
      "_(A diff stays in the machine's log.)_",
    )
    .trim();
  return bare.length > LONGEST_TEXT ? `${bare.slice(0, LONGEST_TEXT)}\n\n_(The rest is in the machine's log.)_` : bare;
}
