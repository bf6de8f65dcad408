import { anyOf } from '../../../memory/text/words.ts';

const BOX = anyOf([
  'dev ?containers?|containers?|docker|podman|(?<!production |dev )image|distrobox|toolbox|toolbx|sail|ddev',
  'vm|vagrant|qemu|wsl2?|chroot',
  'venv|virtualenv|virtual environment|nix[ -](?:shell|develop)',
]).source;

const MACHINE = 'host|mac|macbook|laptop|workstation|desktop|bare metal|(?<=own |local |your |my )(?:machine|disk)';

/** Work is done in an isolated environment. */
export const INSIDE = anyOf([
  String.raw`\b(?:in|inside|within|into|through|use|via)(?: (?!place)[\w\x60*-]+){0,3}? \W{0,2}${BOX}\b`,
  String.raw`\b(?:docker|podman)(?:[ -]compose)? (?:exec|run)\b`,
  'distrobox enter',
]);

/** Work is done on the machine itself. */
export const OUTSIDE = anyOf([
  String.raw`\b(?:on|from) (?:the |your |my |an? |\w+'s |the user's )?(?:own |bare |local )?(?:${MACHINE})\b`,
  String.raw`\b(?:locally|globally|natively|system-wide)\b(?<!(?:works|verify) locally)`,
  String.raw`\bsystem (?:python|ruby|node|php|interpreter)`,
  String.raw`\boutside(?: of)?(?: the| any)?(?: \w+)? \x60?${BOX}`,
  String.raw`\b(?:local|host) (?:shell|terminal|machine)\b`,
  String.raw`\s--global\b|\brpm-ostree\b|\bsudo (?:apt|apt-get|dnf|pacman|gem|pip3?) `,
]);

export const NO_BOX = new RegExp(String.raw`^\W*no (?:need for )?${BOX}\b`, 'i');

/** "Tests run in CI" does not keep them off a laptop, so such a place counts only where it is the only one. */
export const REMOTE =
  /\b(?:in|on|from|via|through|only) (?:the |our |a )?(?:ci|bastion|jump (?:host|box)|build (?:server|box|machine)|pipeline|remote|atlantis)\b/i;
export const ONLY_THERE = /\b(?:only|always|must|nowhere else|belongs?|never|not)\b/i;

/** Kinds of work, and the words that show them. */
export const WORK: Readonly<Record<string, RegExp>> = {
  tests: /\btests?\b|pytest|jest|vitest|rspec|phpunit|\bspecs?\b/i,
  migrations: /migrat/i,
  linting: /\blint/i,
  builds: /\bbuil[dt]|compil(?:e|ing)\b/i,
  installing: /\binstall|\blayer\b|\bpackages\b|\btool(?:s|ing)\b/i,
  'the app': /\bapp\b(?![\w\x60 ]*(?:container|make))|\bdev server\b|\bdevelop\b/i,
  git: /\bgit\b/i,
  'the database': /\b(?:database|postgres|mysql|redis)\b/i,
};

export const ALL_WORK = /\b(?:all|every|any)(?: \w+)? commands?\b|\beverything\b/i;

/** These say where, and nothing of what is done there. */
export const PLACE_WORDS = `
  host machine container devcontainer docker podman compose exec rm image local locally shell laptop mac native natively
  outside system command globally workstation desktop ci bastion anyone
`;
