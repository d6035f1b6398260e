// What an element finds round itself, across shadow roots.

function closest(element: Element, selector: string): Element | null {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest(selector) ?? (host?.nodeType ? closest(host, selector) : null);
}

/** Where it listens for its neighbours: the nearest `<rl-world>`, else its document or shadow root. */
export function neighbourhoodOf(element: Element): Node {
  return closest(element, 'rl-world') ?? element.getRootNode();
}

/** The nearest `lang`, for `Intl`. Without a valid one, the browser's language stands. */
export function localeOf(element: Element): string | undefined {
  try {
    return Intl.getCanonicalLocales(closest(element, '[lang]')?.getAttribute('lang') ?? [])[0];
  } catch {
    return undefined;
  }
}
