import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { rich, t } from '../i18n/t.ts';
import { CopyField } from '../ui/copy-field.tsx';
import { Card, Section } from '../ui/section.tsx';

const b = (text: ReactNode) => <b className="font-semibold">{text}</b>;

export function HowToStart() {
  return (
    <Section title={t('How to start')} description={t('There are three ways in, with the same scopes and quotas.')}>
      <Card>
        <div className="space-y-4">
          <div className="space-y-2">
            <p>
              {rich(
                '<b>An AI that can call the web</b> needs only this address. It reads the rules there, and gives you a link with which to pair it.',
                { b },
              )}
            </p>
            <CopyField label={t('Address for an AI')} value={`${location.origin}/agent_context.php`} />
          </div>
          <hr />
          <p>
            {rich(
              '<b>An MCP client</b> needs a token. Choose New agent, give it a token, and paste the config that you are shown.',
              { b },
            )}
          </p>
          <hr />
          <p>
            {rich('<b>A plain chat</b> needs no token. You carry the text both ways, with <link>Manual Relay</link>.', {
              b,
              link: (text) => (
                <Link to="/agent/relay" className="link">
                  {text}
                </Link>
              ),
            })}
          </p>
        </div>
      </Card>
    </Section>
  );
}
