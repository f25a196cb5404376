import { locale } from '../i18n/language.ts';
import { t } from '../i18n/t.ts';
import { VisibleText } from '../text/visible-text.tsx';
import { TopicLink } from '../topics/topic-link.tsx';
import { Badge } from '../ui/badge.tsx';
import { type BoardEvent, inWords } from './in-words.ts';

const exactTime = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'medium' });

export function EventRow({ event }: { event: BoardEvent }) {
  const { at, actor, topicId, topicTitle } = event;
  return (
    <li className="flex flex-wrap gap-x-4 gap-y-0.5 border-b px-4 py-2 wrap-anywhere md:px-5">
      <time dateTime={at} className="shrink-0 text-muted tabular-nums lg:w-44">
        {exactTime.format(new Date(at))}
      </time>
      <span className="flex flex-wrap content-start gap-x-1.5 font-medium lg:w-36">
        <span>
          <VisibleText>
            {'name' in actor ? actor.name : actor.kind === 'operator' ? t('Operator') : 'Holdpoint'}
          </VisibleText>
        </span>
        {actor.kind === 'worker' && <Badge>{t('Machine')}</Badge>}
        {actor.kind === 'person' && actor.via === 'apiKey' && <Badge>{t('API key')}</Badge>}
      </span>
      <span className="basis-full lg:grow lg:basis-0">
        <VisibleText>{inWords(event)}</VisibleText>
      </span>
      <span className="basis-full text-muted empty:hidden lg:basis-1/4 lg:empty:block">
        {topicId !== null && <TopicLink topicId={topicId} title={topicTitle ?? ''} />}
      </span>
    </li>
  );
}
