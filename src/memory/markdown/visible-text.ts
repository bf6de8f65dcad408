/** The address of a link is markup, not wording. */
export const visibleText = (text: string): string =>
  text.includes('](') ? text.replace(/\]\([^()\s]*\)/g, ']') : text;
