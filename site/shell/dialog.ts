// A modal dialog that is in the page only while it is open.

import { render, type TemplateResult } from 'lit';

/** `content` has the heading `#dialog-title`. Gives the value of the button that closed it. */
export function showDialog(content: TemplateResult): Promise<string> {
  const dialog = document.body.appendChild(document.createElement('dialog'));
  dialog.setAttribute('aria-labelledby', 'dialog-title');
  render(content, dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}
