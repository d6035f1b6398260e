// The links from a page to its model's source. They open a new tab, so that the game goes on.

import { html, render } from 'lit';

export function addModelLinks(model: string): void {
  const href = `/model/${model}`;
  const link = Object.assign(document.createElement('a'), { href, target: '_blank' });
  link.className = 'button roomy';
  link.textContent = 'Model';
  document.querySelector('header .tools')!.prepend(link);
  render(
    html`Every rule, and every reason for a refusal, comes from
      <a href=${href} target="_blank">the model</a>.`,
    document.body.appendChild(document.createElement('footer')),
  );
}
