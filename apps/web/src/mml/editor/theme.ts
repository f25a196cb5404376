import { EditorView } from '@codemirror/view';

const color = (token: string) => `var(--color-${token})`;

/** The page's style sheet does not reach into the editor's shadow root, but its tokens do. */
export const theme = EditorView.theme({
  '&': { height: '100%', color: color('ink') },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--font-mono)', lineHeight: '1.65', scrollbarWidth: 'thin' },
  '.cm-content': { padding: '8px 0', caretColor: `${color('ink')} !important` },
  '.cm-gutters': { border: 'none', backgroundColor: color('surface'), color: color('muted') },
  '.cm-lineNumbers .cm-gutterElement': { minWidth: '36px', padding: '0 8px' },
  '.cm-activeLine': { backgroundColor: 'transparent' },
  '&.cm-focused .cm-activeLine': { backgroundColor: color('wash') },

  '.mml-keyword': { color: color('accent'), fontWeight: '600' },
  '.mml-name': { fontWeight: '600' },
  '.mml-key': { color: color('warning') },
  '.mml-value, .mml-string': { color: color('success') },
  '.mml-comment': { color: color('muted'), fontStyle: 'italic' },
  '.mml-hidden': { borderRadius: '4px', backgroundColor: color('danger-soft'), color: color('danger') },

  '.cm-tooltip': {
    border: `1px solid ${color('line-strong')}`,
    borderRadius: '6px',
    backgroundColor: color('raised'),
    boxShadow: '0 4px 16px #00000024',
    fontFamily: 'var(--font-sans)',
  },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { padding: '4px', fontFamily: 'var(--font-mono)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '3px 6px', borderRadius: '4px' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li[aria-selected]': {
    backgroundColor: color('accent-solid'),
    color: color('on-solid'),
  },
  '.cm-completionDetail': { marginLeft: '1em', fontFamily: 'var(--font-sans)', fontStyle: 'normal', opacity: '0.8' },
  '.cm-tooltip.cm-completionInfo, .cm-diagnostic': { maxWidth: '24rem', padding: '6px 10px' },
  '.cm-diagnosticAction': { backgroundColor: color('accent-solid'), color: color('on-solid') },
});
