/** The only way to Ink and React. The build points this at a file of their own. */
export const loadInk = (): Promise<typeof import('./components/draw.tsx')> => import('./components/draw.tsx');
