import { LANGUAGES } from 'keylight/worker';
import { byId } from '../dom.js';
import { state, update, watch, type State } from '../state.js';

export function showSettings(): void {
  const form = byId('settings') as HTMLFormElement;
  const field = (name: string) => form.elements.namedItem(name) as { value: string };
  const boxes = [...form.querySelectorAll<HTMLInputElement>('[name=types]')];
  const detected = new Option('', 'auto');
  byId('language').append(
    detected,
    ...Object.entries(LANGUAGES)
      .sort((a, b) => a[1].localeCompare(b[1]))
      .map(([code, name]) => new Option(name, code)),
  );
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('input', () => {
    const data = new FormData(form);
    const ticked = data.getAll('types');
    const [top, types] = [
      Number(data.get('top')),
      ticked.length < boxes.length ? ticked : undefined,
    ];
    update({ settings: { ...Object.fromEntries(data), top, types } as State['settings'] });
  });
  // With no type there would be nothing to show, so the last one stays ticked.
  for (const box of boxes) {
    box.onclick = (event) => boxes.some(({ checked }) => checked) || event.preventDefault();
  }
  watch(['settings'], () => {
    const { types, ...others } = state.settings;
    for (const [name, value] of Object.entries(others)) field(name).value = String(value);
    for (const box of boxes) box.checked = types?.some((type) => type === box.value) ?? true;
    byId('top-value').textContent = String(state.settings.top);
  });
  watch(['settings', 'analysis'], () => {
    const language = state.settings.language === 'auto' && state.analysis?.language;
    detected.text = language ? `${LANGUAGES[language]} (auto)` : 'Detect language';
  });

  const unfold = byId('unfold');
  unfold.onclick = () => (unfold.ariaExpanded = String(unfold.ariaExpanded !== 'true'));

  for (const radio of byId('views').querySelectorAll('input')) {
    radio.addEventListener('change', () => update({ view: radio.value as State['view'] }));
    watch(['view'], () => (radio.checked = radio.value === state.view));
  }
}
