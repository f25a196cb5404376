import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

/** Attributes and keys whose value a person reads. */
const SPOKEN = /^(aria-label|alt|confirm|description|detail|empty|hint|label|placeholder|title)$/;
/** Names that no language changes. */
const NAMES = /Holdpoint|MML|SHA-256|Flux|AI FORGE|English|Русский/g;
const VERBATIM = /^(code|kbd|pre|samp)$/;

/** The texts that a folder passes to `t` and `rich`, and those that it shows without. */
export function textsIn(folder: string) {
  const messages = new Map<string, ts.CallExpression[]>();
  const untranslated: string[] = [];

  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (!/\.tsx?$/.test(name)) continue;
    const file = ts.createSourceFile(name, readFileSync(join(folder, name), 'utf8'), ts.ScriptTarget.Latest, true);
    const visit = (node: ts.Node) => {
      if (ts.isCallExpression(node) && /^(t|rich)$/.test(node.expression.getText())) {
        const [text] = node.arguments;
        if (text && ts.isStringLiteralLike(text)) messages.set(text.text, [...(messages.get(text.text) ?? []), node]);
        else untranslated.push(`${name}: ${node.getText()} needs a literal text`);
      }
      if (hasWords(node) && isShown(node)) untranslated.push(`${name}: ${node.getText().trim()}`);
      ts.forEachChild(node, visit);
    };
    visit(file);
  }
  return { messages, untranslated };
}

function hasWords(node: ts.Node): boolean {
  const parts = ts.isTemplateExpression(node)
    ? [node.head, ...node.templateSpans.map((span) => span.literal)]
    : [node].filter((part) => ts.isJsxText(part) || ts.isStringLiteralLike(part));
  // An address or a path is the same in every language.
  return parts.some(({ text }) => /\p{L}{2}/u.test(text.replace(NAMES, '').replace(/\S*\/\S+|&\w+;/g, '')));
}

function isShown(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isJsxElement(parent)) return !VERBATIM.test(parent.openingElement.tagName.getText());
  if (ts.isJsxFragment(parent)) return true;
  if (ts.isJsxAttribute(parent) && parent.name.getText() === 'name')
    return parent.parent.parent.tagName.getText() === 'Fact';
  if (ts.isJsxAttribute(parent) || ts.isPropertyAssignment(parent)) return SPOKEN.test(parent.name.getText());
  if (ts.isConditionalExpression(parent)) return node !== parent.condition && isShown(parent);
  if (ts.isBinaryExpression(parent)) return !parent.operatorToken.getText().includes('=') && isShown(parent);
  return (ts.isJsxExpression(parent) || ts.isParenthesizedExpression(parent)) && isShown(parent);
}
