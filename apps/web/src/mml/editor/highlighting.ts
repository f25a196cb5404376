import { Decoration, type DecorationSet, type EditorView, highlightSpecialChars, ViewPlugin } from '@codemirror/view';
import { HIDDEN_CHARACTER, markerFor } from '@holdpoint/domain/reveal-hidden';
import { tokenize } from '@holdpoint/mml';
import { t } from '../../i18n/t.ts';

function colourLinesInView({ state: { doc }, viewport, visibleRanges }: EditorView): DecorationSet {
  const end = visibleRanges.at(-1)?.to ?? 0;
  const ranges = [];
  for (let number = doc.lineAt(viewport.from).number; number <= doc.lineAt(viewport.to).number; number++) {
    const line = doc.line(number);
    for (const { kind, from, to } of tokenize(line.text, end - line.from))
      ranges.push(Decoration.mark({ class: `mml-${kind}` }).range(line.from + from, line.from + to));
  }
  return Decoration.set(ranges);
}

const colours = ViewPlugin.define(
  (view) => ({
    decorations: colourLinesInView(view),
    update(update) {
      if (update.docChanged || update.viewportChanged) this.decorations = colourLinesInView(update.view);
    },
  }),
  { decorations: ({ decorations }) => decorations },
);

const hiddenCharacters = highlightSpecialChars({
  specialChars: new RegExp(HIDDEN_CHARACTER, 'gv'),
  render: (code) =>
    Object.assign(document.createElement('span'), {
      className: 'mml-hidden',
      title: t('Invisible character'),
      textContent: markerFor(String.fromCodePoint(code)),
    }),
});

export const highlighting = [colours, hiddenCharacters];
