import { t } from '../../i18n/t.ts';
import { VisibleText } from '../../text/visible-text.tsx';
import { Button } from '../../ui/button.tsx';
import type { ActionState } from '../../ui/form.tsx';
import { ErrorNotice, Notice } from '../../ui/notice.tsx';
import type { Topic } from '../topic.ts';

/** The whole title, which the page's bar may have to cut short. */
export function TopicHeading({ topic }: { topic: Topic }) {
  return (
    <div className="mx-auto max-w-3xl space-y-3 px-4 pt-6 pb-2 md:px-6">
      <p className="text-xl font-semibold tracking-tight wrap-anywhere">
        <VisibleText>{topic.title}</VisibleText> <span className="font-normal text-muted">#{topic.id}</span>
      </p>
      {topic.prunedPosts > 0 && (
        <Notice>
          {t(
            '{count, plural, one {# post was} other {# posts were}} deleted for age. The request, plans, decisions and evidence are kept.',
            { count: topic.prunedPosts },
          )}
        </Notice>
      )}
    </div>
  );
}

export function EarlierPosts({ action }: { action: ActionState & { mutate: () => void } }) {
  return (
    <div className="flex flex-col items-center gap-2 p-4">
      <ErrorNotice error={action.error} />
      <Button size="sm" pending={action.isPending} onClick={() => action.mutate()}>
        {t('Show earlier posts')}
      </Button>
    </div>
  );
}
