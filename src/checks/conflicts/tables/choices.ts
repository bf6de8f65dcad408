/** A setting whose value is one of a few names. */
interface Choice {
  readonly name: string;
  /** A group, if there is one, holds the value. */
  readonly values: RegExp;
  /** What the sentence must mention. */
  readonly about?: RegExp;
  /** A project has several, so the two sentences must be about the same thing. */
  readonly isOwned?: true;
}

export const CHOICES: readonly Choice[] = [
  {
    name: 'the region',
    values: /\b(?:us|eu|ap|sa|ca|me|af|europe|asia)-(?:north|south|east|west|central){1,2}-?\d\b/g,
    about: /\b(?:all|every\w*|default|our|we|deploy\w*)\b/i,
  },
  { name: 'line endings', values: /\b(?:CRLF|LF)\b/g, about: /\b(?:endings?|eol|newlines?)\b/i },
  { name: 'the edition', values: /\bedition\W{1,5}(20\d\d)\b|\b(20\d\d) edition\b/gi },
  { name: 'the target framework', values: /\bnet\d{1,2}\.0\b/g },
  {
    name: 'the way to merge',
    values:
      /\b(squash)(?:[ -]merg\w+| and merge|ed commit)|\b(rebase)(?:[ -]merg\w+| and merge)|\b(merge commit)s?\b/gi,
    about: /\b(?:PRs?|MRs?|pull requests?|merge requests?)\b/i,
  },
  {
    name: 'the case',
    values: /(?<![a-z])(?:(?:screaming|upper)[_ ]snake|snake|camel|pascal|kebab)[-_ ]?case\b/gi,
    isOwned: true,
  },
  {
    name: 'the encoding',
    values: /\b(?:utf-?(?:8mb4|8|16)|latin-?1|ascii)\b/gi,
    isOwned: true,
  },
  { name: 'the case', values: /\b(?:upper|lower)[ -]?case\b/gi, isOwned: true },
  { name: 'the docstring style', values: /\b(?:google|numpy|sphinx)\b/gi, about: /\bdocstrings?\b/i },
  {
    name: 'the licence',
    values: /\b(?:MIT|Apache[- ]2\.0|[AL]?GPL|BSD|MPL)\b/g,
    about: /\blicen[cs]\w+/i,
    isOwned: true,
  },
  { name: 'the language standard', values: /\bC\+\+ ?\d\d\b/gi },
  {
    name: 'the deployment target',
    values: /(?<![\w.])\d\d(?:\.\d)?\b/g,
    about: /\bdeployment target\b/i,
  },
  { name: 'the brace style', values: /\bAllman\b|\bK&R\b/g },
  {
    name: 'the base image',
    values: /\x60(?:FROM )?([a-z][\w./-]*:[\w.-]+|alpine|scratch)\x60/g,
    about: /\b[Bb]ased? (?:image|on)\b|\bFROM\b/,
    isOwned: true,
  },
  {
    name: 'the prefix',
    values: /\x60(\w+[_/-])\x60/g,
    about: /\bprefix\w*|\b(?:starts?|begins?) with\b/i,
    isOwned: true,
  },
  {
    name: 'the identifier',
    values: /\x60((?:com|org|io|net|dev)(?:\.\w+){2,})\x60/g,
    about: /\b(?:ID|identifier)\b/,
    isOwned: true,
  },
  {
    name: 'the folder',
    values: /(?<=\b(?:is|(?:is|lives|goes) in) )\x60([\w.-]+\/)\x60(?=\W*$)/g,
    about: /\b(?:virtualenv|venv|(?:build|output) (?:directory|folder))\b/i,
    isOwned: true,
  },
  { name: 'the extension', values: /\x60\*?(\.[a-z.]+)\x60/g, about: /\b(?:extension|suffix)\b/i, isOwned: true },
  {
    name: 'the path',
    values: /\x60(\/[\w/-]+)\x60/g,
    about: /\b(?:health\w*|liveness|readiness|metrics)\b(?=[^\x60]*\x60\/)/i,
    isOwned: true,
  },
  { name: 'the log level', values: /\b(?:debug|info|warn|trace)\b/gi, about: /\blog(?:ging)? level\b/i },
  ...['namespace', 'bucket', 'profile', 'queue', 'schema', 'cluster', 'scheme'].map(
    (name): Choice => ({
      name: `the ${name}`,
      values: new RegExp(
        String.raw`\x60([\w.-]+)\x60 ${name}\b|\b${name}\b(?:[\w ]{0,30} is|:| =)? \x60([\w.-]+)\x60`,
        'gi',
      ),
      about: new RegExp(name, 'i'),
      isOwned: true,
    }),
  ),
];
