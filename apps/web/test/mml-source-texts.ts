import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

const src = new URL('../../../packages/mml/src/', import.meta.url);

/** The generated source, and what is written for models. */
const UNSHOWN_FILES = /^(generate\/|guide|example|markdown-table)/;
/** Code and names, and the remarks for a generated README. */
const UNSHOWN = /^(aliases|driver|example|flashCommand|libraries|traits|remarksOn|wholeFile|MQTT_\w+)$/;

/** Each string with words in MML's checker and catalog, as its literal parts: those round a template's values. */
export function mmlSourceTexts(): string[][] {
  const texts: string[][] = [];
  for (const path of readdirSync(src, { recursive: true, encoding: 'utf8' })) {
    if (!path.endsWith('.ts') || UNSHOWN_FILES.test(path)) continue;
    const visit = (node: ts.Node) => {
      const name = 'name' in node && node.name ? (node.name as ts.Node).getText() : '';
      if (UNSHOWN.test(name) || (name === 'name' && path.includes('boards/'))) return;
      if (ts.isTaggedTemplateExpression(node) || (ts.isNewExpression(node) && node.expression.getText() === 'RegExp'))
        return;
      if (ts.isStringLiteralLike(node)) texts.push([node.text]);
      if (ts.isTemplateExpression(node))
        texts.push([node.head.text, ...node.templateSpans.map(({ literal }) => literal.text)]);
      ts.forEachChild(node, visit);
    };
    visit(ts.createSourceFile(path, readFileSync(new URL(path, src), 'utf8'), ts.ScriptTarget.Latest, true));
  }
  return texts.filter((parts) => /[a-z]{2} | [a-z]{2}|^[A-Z][a-z]+\.$/.test(parts.join('_')));
}
