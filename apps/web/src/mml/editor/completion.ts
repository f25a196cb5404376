import { autocompletion, type CompletionContext, type CompletionResult, closeBrackets } from '@codemirror/autocomplete';
import { type Completions, complete } from '@holdpoint/mml';
import { mmlText } from '../../i18n/mml-text.ts';

/** What is written after a choice, so that the next list can open at once. */
const FOLLOWED_BY: Record<Completions['place'], string> = { keyword: ' ', name: '', key: ': ', value: '' };

function fromCatalog(context: CompletionContext): CompletionResult | null {
  // Unasked, only inside a word or where one must come: after anything else, Enter should start a new line.
  if (!context.explicit && !context.matchBefore(/[\w.-]$|: $|\bMODULE $/i)) return null;
  const found = complete(context.state.doc.toString(), context.pos);
  if (!found) return null;
  const { from, place, suggestions } = found;
  const isFollowed = /^ *:/.test(context.state.sliceDoc(context.pos, context.pos + 8));
  const options = suggestions.map((suggestion, index) => ({
    ...suggestion,
    apply: isFollowed ? suggestion.label : suggestion.label + FOLLOWED_BY[place],
    detail: suggestion.detail && mmlText(suggestion.detail),
    info: suggestion.info && mmlText(suggestion.info).replaceAll('`', ''),
    sortText: String(index).padStart(4, '0'),
    type: place,
  }));
  return { from, options, validFor: /^[\w.-]*$/ };
}

export const completion = [
  autocompletion({
    override: [fromCatalog],
    icons: false,
    activateOnCompletion: ({ type }) => type === 'keyword' || type === 'key',
  }),
  closeBrackets(),
];
