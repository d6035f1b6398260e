// Whether the player, or the page, asks for less motion.

export function isStill(element: Element, view: Window): boolean {
  const asked = view.getComputedStyle(element).getPropertyValue('--rl-motion').trim() === 'reduce';
  return asked || view.matchMedia('(prefers-reduced-motion: reduce)').matches;
}
