import { rich, t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { Button } from '../ui/button.tsx';
import { CopyField } from '../ui/copy-field.tsx';
import { Notice } from '../ui/notice.tsx';
import { Section } from '../ui/section.tsx';
import { ShownOnce } from '../ui/shown-once.tsx';

/** The form of Claude Code's `.mcp.json`, where `http` means streamable HTTP. */
function mcpConfig(token: string): string {
  const holdpoint = { type: 'http', url: `${location.origin}/mcp`, headers: { Authorization: `Bearer ${token}` } };
  return JSON.stringify({ mcpServers: { holdpoint } }, null, 2);
}

/** It appears above the button that asked for it, perhaps out of sight. */
function scrollHere(element: HTMLElement | null) {
  element?.scrollIntoView();
}

export function NewToken({ name, token, onDone }: { name: string; token: string; onDone: () => void }) {
  const description = rich('For {name}.', { name: <VisibleText>{name}</VisibleText> });

  return (
    <div ref={scrollHere} className="scroll-mt-9">
      <Section
        title={t('New token')}
        description={description}
        action={<Button onClick={onDone}>{t('I have saved it')}</Button>}
      >
        <ShownOnce label={t('Agent token')} value={token}>
          {rich('The agent sends it as {header}.', {
            header: <code className="font-mono">Authorization: Bearer …</code>,
          })}
        </ShownOnce>
        <Notice tone="warning">
          {t(
            "Never paste a token into a chat. Put it in the agent's settings or environment; a chat needs none with Manual Relay.",
          )}
        </Notice>
        <CopyField label={t('MCP client config')} rows={12} value={mcpConfig(token)} />
        <p className="text-xs text-muted">
          {rich(
            'As Claude Code reads it from {file}; keep that file out of Git. Other clients take the same address and header, over streamable HTTP.',
            { file: <code className="font-mono">.mcp.json</code> },
          )}
        </p>
      </Section>
    </div>
  );
}
