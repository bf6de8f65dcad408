import { anyOf, anyPhrase } from '../../../memory/text/words.ts';

export const HOME_FOLDER =
  /(?<![\w.~-])(?:(?:\/var)?\/home|(?:\/scratch)?\/Users|[A-Z]:\\{1,2}Users)(?:\/|\\{1,2})(?!(?:Shared|Public|Default)\b)\p{L}[\p{L}\p{N}_.-]*[\p{L}\p{N}]/giu;

/** Ways to name the home folder that work for everybody. */
export const HOME_VARIABLE =
  /\$[{(]?HOME\b|\bHOME (?:env|var)|\b(?:USERPROFILE|tilde|homedir)\b|\bexpanduser|user\.home|Path\.home|(?<!\S)`?~\/?`?(?![\w/])/;

/** Beside one of those, these make a rule on how to write paths. */
export const ABOUT_SPELLING =
  /hard-?cod|absolute|literal|relative to|\/home\b|[/\\]Users\b|home (?:dir|folder|path)|my home|user ?name|\bpaths\b|portab/i;

/** What a rule that bans home folders by name has in its ban. */
export const SPELLED_HOME = anyOf([
  String.raw`(?:hard-?cod|absolute|literal)\w*.*\b(?:home|users?(?![ -](?!names?|paths?|dir|folder)\w))\b`,
  String.raw`\buser ?names?\b.*\bpaths?\b`,
  String.raw`\bhome (?:dir|folder|path)`,
  String.raw`[/\\](?:home|Users)\b`,
]);

export const ABOUT_PATHS = [
  anyPhrase('path, paths, location, locations, mount, mounts, home, directory, directories, folder, folders, where'),
  /[$%]\W?[A-Z_]{4}|_HOME\b/,
  /\brelative to (?:`|the (?:\w+ )?(?:repo|root|file|checkout|project|script|workspace))/,
];

/** Paths that a rule may ban. */
export const TIED_TO_A_MACHINE = anyPhrase(`
  absolute, specific, hardcode, hardcoded, hard-code, hard-coded, spell, spelled, spelt, bake, baked, literal, fixed, expanded, full
  filesystem path, one machine, my machine, personal, named, username, usernames, user name, type out, type it out
`);

/** Paths that a rule may call for. */
export const PORTABLE =
  /\brelative\b|\bportable\b|\bfor (?:the |my |your )?home\b|[$%]\W?\w*(?:HOME|ROOT|DIR|PROFILE)\b/;

/** These have paths that are not on a disk. */
export const OTHER_PATHS = anyPhrase('import, imports, link, links, route, routes');

export const OTHER_MACHINE = /(?<![\w.])(?:ssh|scp|server(?!\.\w)|remote|container)\b/i;
