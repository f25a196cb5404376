// Runs before the first paint, which the app itself cannot: a page never shows in the wrong theme or language.
{
  const page = document.documentElement;
  const spoken = navigator.languages.map((tag) => tag.split('-')[0]).find((code) => code === 'en' || code === 'ru');
  page.lang = localStorage.getItem('language') ?? spoken ?? 'en';
  page.dataset.theme = localStorage.getItem('theme') ?? 'system';
}
