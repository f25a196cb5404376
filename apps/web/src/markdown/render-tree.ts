import type { Root } from 'hast';
import { toJsxRuntime } from 'hast-util-to-jsx-runtime';
import { createElement, type ElementType, Fragment, type ReactNode } from 'react';
import { VisibleText } from '../text/visible-text.tsx';

export type Quotation = (props: { children?: ReactNode }) => ReactNode;

export function renderTree(tree: Root, quotation?: Quotation): ReactNode {
  const components = { input: TaskMark, ...(quotation && { blockquote: quotation }) };
  return toJsxRuntime(tree, { Fragment, components, jsx: withVisibleText, jsxs: withVisibleText });
}

/** The box of a task list's item, which is the only input that Markdown makes. */
function TaskMark({ checked }: { checked?: boolean }) {
  return createElement('input', { type: 'checkbox', disabled: true, checked, 'aria-label': 'Done' });
}

/** Hidden characters are revealed after parsing, because an entity such as `&#x202E;` becomes one only then. */
function withVisibleText(type: unknown, { children = [], ...props }: { children?: unknown }) {
  const visible = ([children].flat() as ReactNode[]).map((child) =>
    typeof child === 'string' ? createElement(VisibleText, null, child) : child,
  );
  return createElement(type as ElementType, props, ...visible);
}
