import { posix } from 'node:path';
import ts from 'typescript';
import { BOUNDARIES, type Boundary, OWNERS } from './boundaries.ts';

const IMPURE_GLOBALS = new Set([
  ...['globalThis', 'global', 'process', 'require', 'console', 'fetch', 'WebSocket', 'crypto', 'performance'],
  ...['setTimeout', 'setInterval', 'setImmediate'],
]);
const IMPURE_EXPRESSION = /^(Date\.now|Math\.random|Temporal\.Now|new Date(\(\))?|Date\(\))$/;

/** Checks one source file, named from the root of the checkout, and gives a line for each breach. */
export function findViolations(file: string, text: string): string[] {
  const place = file.split('/', 2).join('/');
  const boundary = BOUNDARIES[place];
  if (!boundary) return [`${file}:1 ${place} needs a row in the table`];

  const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const violations: string[] = [];
  const visit = (node: ts.Node) => {
    const imported = importIn(node);
    const breach = imported ? checkImport(imported, file, place, boundary) : boundary.pure && checkPurity(node);
    const { line } = source.getLineAndCharacterOfPosition(node.getStart());
    if (breach) violations.push(`${file}:${line + 1} ${place} ${breach}`);
    node.forEachChild(visit);
  };
  visit(source);
  return violations;
}

interface Import {
  name: string;
  /** False for `import { type A }`, which still loads the module. */
  isErased: boolean;
}

function importIn(node: ts.Node): Import | undefined {
  const of = (name: ts.Node | undefined, isErased = false) =>
    name && ts.isStringLiteralLike(name) ? { name: name.text, isErased } : undefined;
  if (ts.isImportDeclaration(node)) return of(node.moduleSpecifier, node.importClause?.isTypeOnly);
  if (ts.isExportDeclaration(node)) return of(node.moduleSpecifier, node.isTypeOnly);
  if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument)) return of(node.argument.literal, true);
  if (ts.isCallExpression(node) && /^(import|require)$/.test(node.expression.getText())) return of(node.arguments[0]);
  return undefined;
}

function checkImport({ name, isErased }: Import, file: string, place: string, boundary: Boundary) {
  if (name.startsWith('.')) {
    const isInside = posix.join(posix.dirname(file), name).startsWith(`${place}/`);
    return !isInside && `may not reach outside itself for ${name}`;
  }
  const [first = '', second = ''] = name.split('/');
  if (first === '@holdpoint') {
    const isAllowed = boundary.imports.some((allowed) => allowed === second || name === `@holdpoint/${allowed}`);
    if (!isAllowed) return `may not import ${name}`;
    return boundary.typesOnly && !isErased && `may import ${name} only with \`import type\``;
  }
  if (boundary.pure) return `is pure and may not import ${name}`;
  const owner = OWNERS[first];
  return owner && owner !== place && `may not import ${name}, which belongs to ${owner}`;
}

function checkPurity(node: ts.Node) {
  const isImpure = ts.isIdentifier(node)
    ? IMPURE_GLOBALS.has(node.text) && !isOnlyAName(node)
    : ts.isExpression(node) && IMPURE_EXPRESSION.test(node.getText());
  return isImpure && `is pure and may not use ${node.getText()}`;
}

/** As in `task.process` or `{ fetch: true }`, which do not read the global. */
function isOnlyAName(node: ts.Identifier) {
  return 'name' in node.parent && node.parent.name === node && !ts.isShorthandPropertyAssignment(node.parent);
}
