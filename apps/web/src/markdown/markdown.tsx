import { useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import { t } from '../i18n/t.ts';
import { markdownQuery, type Source } from './markdown-query.ts';
import { PlainText } from './plain-text.tsx';
import { type Quotation, renderTree } from './render-tree.ts';

/** Formatted text. Until that is ready, and if it never is, the source shows as it stands. */
export function Markdown({ source, quotation }: { source: Source; quotation?: Quotation }) {
  const { data: tree } = useQuery(markdownQuery(source));
  const formatted = useMemo(() => tree && renderTree(tree, quotation), [tree, quotation]);

  if (formatted) return <div className="markdown">{formatted}</div>;
  return (
    <>
      {tree === null && (
        <p className="mb-2 text-xs text-muted">{t('Too large or complex to format, so shown as plain text.')}</p>
      )}
      <div className="markdown">
        <PlainText>{source.content}</PlainText>
      </div>
    </>
  );
}
