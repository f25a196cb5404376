import type { LibraryBoard, LibraryItem, LibraryModule } from '@holdpoint/mml';
import { ChevronDown } from 'lucide-react';
import { mmlPhrase, mmlText } from '../i18n/mml-text.ts';
import { t } from '../i18n/t.ts';
import { CodeSpans } from '../text/code-spans.tsx';
import { ButtonLink } from '../ui/button.tsx';

type Term = { name: string; text: string };

const DUTIES = {
  crystal: t('pin::crystal'),
  debug: t('pin::debug'),
  flash: t('pin::flash'),
  led: t('pin::LED'),
  psram: 'PSRAM',
  strapping: t('pin::strapping'),
  uart: 'UART',
  usb: 'USB',
};

export function LibraryEntry({ item }: { item: LibraryItem }) {
  const settings = item.settings.map(({ key, description, expected, default: fallback }) => ({
    name: key,
    text: [
      mmlText(description),
      t('Takes {expected}.', { expected: mmlPhrase(expected) }),
      fallback && t('Default: {fallback}.', { fallback }),
    ].join(' '),
  }));
  const pinKeys =
    item.kind === 'module' ? item.pins.map(({ key, wiring }) => ({ name: key, text: mmlText(wiring) })) : [];

  return (
    <li>
      <details>
        <summary className="flex cursor-pointer items-center gap-3 px-4 py-2.5 -outline-offset-2 hover:bg-wash">
          <span className="min-w-0 grow">
            <span className="font-medium">{mmlText(item.name)}</span>{' '}
            <code className="ml-1 font-mono text-xs text-accent">{item.key}</code>
            <span className="block text-muted">
              <CodeSpans>{mmlText(item.description)}</CodeSpans>
            </span>
          </span>
          <ChevronDown className="text-muted in-open:rotate-180" />
        </summary>
        <div className="space-y-4 px-4 pt-1 pb-4">
          <Terms title={t('Keys')} terms={[...pinKeys, ...settings]} isCode />
          {item.kind === 'module' ? <ModuleFacts module={item} /> : <Terms title={t('Pins')} terms={pinGroups(item)} />}
          <pre className="rounded-lg border bg-wash p-3 font-mono text-xs/5 whitespace-pre-wrap wrap-anywhere">
            {item.example}
          </pre>
          <ButtonLink to="/projects/new" search={{ example: item.key }}>
            {t('Open as a new project')}
          </ButtonLink>
        </div>
      </details>
    </li>
  );
}

function ModuleFacts({ module: { readings, boards, needs } }: { module: LibraryModule }) {
  const terms = readings.map(({ key, description, unit }) => ({
    name: key,
    text: unit ? `${mmlText(description)} (${unit})` : mmlText(description),
  }));
  return (
    <>
      <Terms title={t('Readings')} terms={terms} isCode />
      <p className="text-muted">
        {t('Works on {boards}.', { boards: boards.join(', ') })}{' '}
        {needs.length > 0 && t('Adds {needs}.', { needs: needs.join(', ') })}
      </p>
    </>
  );
}

function pinGroups({ pins }: LibraryBoard): Term[] {
  const plain = pins.filter(({ duty }) => duty === null);
  const groups = [
    [t('Outputs'), plain.filter(({ output }) => output)],
    [t('Inputs'), plain.filter(({ input }) => input)],
    [t('Analog inputs'), plain.filter(({ analog }) => analog === 'yes')],
    [t('Analog without Wi-Fi'), plain.filter(({ analog }) => analog === 'without_wifi')],
    [t('PWM'), plain.filter(({ pwm }) => pwm)],
    [t('Interrupts'), plain.filter(({ interrupt }) => interrupt)],
    [t('With another duty'), pins.filter(({ duty }) => duty !== null)],
  ] as const;
  return groups
    .filter(([, members]) => members.length > 0)
    .map(([name, members]) => ({
      name,
      text: members.map(({ key, duty }) => (duty ? `${key} (${DUTIES[duty]})` : key)).join(', '),
    }));
}

function Terms({ title, terms, isCode }: { title: string; terms: Term[]; isCode?: boolean }) {
  if (terms.length === 0) return null;
  return (
    <div>
      <h3 className="mb-1 font-medium">{title}</h3>
      <dl className="grid grid-cols-[6.5rem_minmax(0,1fr)] gap-x-3 gap-y-1 wrap-anywhere">
        {terms.map(({ name, text }) => (
          <div key={name} className="contents">
            <dt className={isCode ? 'font-mono text-xs/5' : undefined}>{name}</dt>
            <dd className="text-muted">
              <CodeSpans>{text}</CodeSpans>
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
