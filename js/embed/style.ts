/** Colours derive from the host's text colour, so the list suits a light or a dark page as it is. */
export const STYLE = `
:host {
  display: block;
  --keylight-between: var(--keylight-gap, .4em);
  --keylight-row: max(24px, 1.8 * var(--keylight-font-size, .875em) + 2px);
}
:host([hidden]) { display: none }
ul { margin: 0; padding: 0; list-style: '' }
[part=list] { display: flex; flex-wrap: wrap; gap: var(--keylight-between) }
[part=space] { min-height: calc(var(--keylight-rows) * (var(--keylight-row) + var(--keylight-between)) - var(--keylight-between)) }
@media (max-width: 600px) {
  [part=space] { min-height: var(--keylight-row) }
  [part=space] [part=list] { flex-wrap: nowrap; overflow-x: auto; scrollbar-width: none; contain: inline-size }
  [part=space] [part=item] { flex: none }
  [part=space] [part~=phrase] { outline-offset: -2px }
}
[part=item] { display: flex }
[part~=phrase] {
  display: inline-block;
  box-sizing: border-box;
  min-height: 24px;
  padding: .2em .75em;
  border: 1px solid var(--keylight-border, color-mix(in srgb, currentColor 22%, transparent));
  border-radius: var(--keylight-radius, 1em);
  background: var(--keylight-background, color-mix(in srgb, currentColor 5%, transparent));
  color: var(--keylight-color, inherit);
  font: inherit;
  font-size: var(--keylight-font-size, .875em);
  line-height: 1.4;
  text-align: start;
  text-decoration: none;
  overflow-wrap: anywhere;
}
:is(a, button) { cursor: pointer }
:is(a, button)[part~=phrase]:hover { border-color: currentColor }
[part~=chosen] { background: var(--keylight-chosen, #4d94ff59) }
[part=related], [part=tagged] { display: grid; gap: .3em }
[part=heading] { margin: 1em 0 .3em; font: inherit; font-weight: 600 }
:host > [part=heading]:first-child { margin-top: 0 }
[part=link] { color: inherit }
[part=stepper] {
  display: flex;
  position: fixed;
  z-index: 2147483647;
  inset: auto 0 1rem;
  align-items: center;
  box-sizing: border-box;
  width: fit-content;
  max-width: calc(100vw - 1.5rem);
  margin: 0 auto;
  padding: 4px 4px 4px 16px;
  border: 1px solid #ffffff40;
  border-radius: 22px;
  background: #26231e;
  box-shadow: 0 6px 24px #0004;
  color: #fff;
  font: 14px system-ui, sans-serif;
}
[part=stepper][hidden] { display: none }
[role=status] { margin-right: 8px; overflow-wrap: anywhere }
[part=step] {
  flex: none;
  width: 34px;
  height: 34px;
  padding: 0;
  border: 0;
  border-radius: 50%;
  background: none;
  color: inherit;
  font: inherit;
  font-size: 16px;
}
[part=step]:hover { background: #8885 }
@media print { [part=stepper] { visibility: hidden } }
`;
