import { closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap, isolateHistory } from '@codemirror/commands';
import { nextDiagnostic, setDiagnostics } from '@codemirror/lint';
import { Annotation, EditorState } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import type { Mark } from '@holdpoint/mml';
import { mmlText } from '../../i18n/mml-text.ts';
import { t } from '../../i18n/t.ts';
import { completion } from './completion.ts';
import { highlighting } from './highlighting.ts';
import { theme } from './theme.ts';

const fromOutside = Annotation.define<true>();

/** Tab is bound to nothing, so that it always leaves the editor. */
const keys = keymap.of([
  ...closeBracketsKeymap,
  ...defaultKeymap,
  ...historyKeymap,
  { key: 'F8', run: nextDiagnostic },
]);

/** Left to itself, Chromium carries a selection's colours over in a `style` attribute, which the policy reports. */
const typingOverSelection = EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== 'insertText' || data === null || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: 'input.type', scrollIntoView: true });
    return true;
  },
});

/**
 * CodeMirror styles a document with a `<style>` element, which the content security policy refuses. In a shadow root
 * it uses a constructed style sheet, which the policy allows.
 */
export function createEditor(host: HTMLElement, doc: string, onEdit: (text: string) => void): EditorView {
  const root = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  const extensions = [
    [theme, highlighting, completion, keys, typingOverSelection, history(), lineNumbers(), highlightActiveLine()],
    // Wrapped, so that nothing can hide beyond the right edge.
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ 'aria-label': 'MML' }),
    EditorState.languageData.of(() => [
      { commentTokens: { line: '//' }, closeBrackets: { brackets: ['{', '[', '"'] } },
    ]),
    EditorState.phrases.of({ Completions: t('Suggestions') }),
    EditorView.updateListener.of(({ state, transactions }) => {
      if (transactions.some((it) => it.docChanged && !it.annotation(fromOutside))) onEdit(state.doc.toString());
    }),
  ];
  return new EditorView({ root, parent: root, doc, extensions });
}

/** As one step that can be undone, and without reporting it as an edit. */
export function showText(view: EditorView, text: string): void {
  const insert = view.state.toText(text);
  if (insert.eq(view.state.doc)) return;
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert },
    annotations: [fromOutside.of(true), isolateHistory.of('full')],
  });
}

export function showMarks(view: EditorView, marks: Mark[]): void {
  const diagnostics = marks.map(({ from, to, severity, message, fix, replacements }) => ({
    from,
    to,
    severity: severity === 'note' ? ('hint' as const) : severity,
    message: `${message} ${fix}`,
    // Translated only when its tooltip opens, since there may be hundreds at each keystroke.
    renderMessage: () => document.createTextNode(`${mmlText(message)} ${mmlText(fix)}`),
    actions: replacements.map((word) => ({
      name: t('Use {word}', { word }),
      apply: (_view: EditorView, from: number, to: number) => replace(view, { from, to }, word),
    })),
  }));
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

type Range = { from: number; to: number };

export function replace(view: EditorView, { from, to }: Range, insert: string): void {
  const selection = { anchor: from + insert.length };
  view.dispatch({
    changes: { from, to, insert },
    selection,
    scrollIntoView: true,
    annotations: isolateHistory.of('full'),
  });
  view.focus();
}

export function select(view: EditorView, { from, to }: Range): void {
  view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
  view.focus();
}
