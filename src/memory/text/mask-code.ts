/** The text with the inside of code spans blanked, at the same length. */
export const maskCode = (text: string): string =>
  text.includes('`') ? text.replace(/(`{1,9})[^`]+\1/g, (code) => `\`${'§'.repeat(code.length - 2)}\``) : text;
