export const SEVERITIES = ['error', 'warning', 'info'] as const;

export type Severity = (typeof SEVERITIES)[number];

export const DEFAULT_LIMITS = {
  registryCharacters: 40_000,
  noteLines: 500,
  rowCharacters: 200,
};

/** In days. */
export const DEFAULT_AGES = {
  staleFile: 30,
  veryStaleFile: 90,
  staleClaim: 90,
  staleEvent: 30,
  archive: 180,
  transcripts: 7,
};

/** These limits have no defaults, since each agent has its own. */
export const INDEX_LIMITS = ['indexLines', 'indexCharacters', 'indexWarningLines', 'indexWarningCharacters'] as const;

export type Limits = Readonly<typeof DEFAULT_LIMITS & Partial<Record<(typeof INDEX_LIMITS)[number], number>>>;

export interface Config {
  readonly limits: Limits;
  readonly ages: Readonly<typeof DEFAULT_AGES>;
  /** Two sentences are duplicates when they share more than this part of their words. */
  readonly overlap: number;
  readonly severity: Readonly<Record<string, Severity | 'off'>>;
  readonly ignore: readonly string[];
  /** Absolute, and from the last file read only: the user's and a project's are trusted differently. */
  readonly stores: readonly string[];
  readonly rivals: readonly (readonly string[])[];
  readonly strictActivation: boolean;
}

export const DEFAULT_CONFIG: Config = {
  limits: DEFAULT_LIMITS,
  ages: DEFAULT_AGES,
  overlap: 0.8,
  severity: {},
  ignore: [],
  stores: [],
  rivals: [],
  strictActivation: false,
};
