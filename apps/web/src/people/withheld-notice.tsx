import type { Outputs } from '@holdpoint/client';
import { Link } from '@tanstack/react-router';
import { Users } from 'lucide-react';
import { rich, t } from '../i18n/t.ts';
import { Notice } from '../ui/notice.tsx';

/** Stands where an approver would look for the Deploy button, when the board's rule keeps it from them. */
export function WithheldNotice({ withheld }: Pick<Outputs['topic']['get'], 'withheld'>) {
  if (!withheld) return null;
  const { reason, topicId } = withheld;

  return (
    <Notice icon={Users}>
      {reason === 'own_topic'
        ? t('You opened this topic, so another approver must approve its deploy.')
        : rich(
            'This deploy also ships <link>your topic #{topicId}</link>. Ask another approver to deploy yours first.',
            {
              topicId: String(topicId),
              link: (text) => (
                <Link to="/topics/$topicId" params={{ topicId }} className="link">
                  {text}
                </Link>
              ),
            },
          )}
    </Notice>
  );
}
