import { anyOf, anyPhrase, wordList } from '../../../memory/text/words.ts';

const either = (words: string): string => `(?:${wordList(words).join('|').replaceAll('_', ' ')})`;

const CALLS_FOR = either(`
  uses? used using reach_for stick_to with via into from through runs? running in on by as is are a an own
  prefers? likes? wants? always only call invoke add pick choose edit
`);

/** Just before a tool's name, these call for it. */
export const BEFORE_USE = new RegExp(
  String.raw`(?:\b${CALLS_FOR}(?: the| a| our)?|^|[:|→=]|->|&&)[\s*\x60]*(?:\w+/)?$`,
  'i',
);

export const AFTER_USE = new RegExp(
  String.raw`^[\x60*]*(?: ${either('is only handles does for to manages runs install run add test build')}\b|:|-)`,
  'i',
);

const NAMESAKES = either(`
  trunk plugin central listing feed gallery page registry org downloads? scope token account badge hub index version name
  charts?_index charts?_section advisor coordinates formula tap site portal repositor path publish audit view link
`);

/** Just after a name, these make it the registry, the company or a file that shares it. */
export const NAMESAKE = new RegExp(
  String.raw`^[\x60*]* ?${anyOf([NAMESAKES, String.raw`packages?\b(?! manag)`, String.raw`\\|:[\w\x60]`, String.raw`(?:(?:install|i|init)(?: -y)? )?(?:-g\b|--global|--prefix)`]).source}`,
  'i',
);

export const BEFORE_NAMESAKE = /\b(?:(?:publish\w*|listed|available|hosted) (?:to|on)|uv) \W?$/i;

/** "Don't leak SQLite specifics" bans those, not the tool. */
export const MODIFIES = new RegExp(
  String.raw`^[\x60*]* ${either(String.raw`specifics details internals types? errors? output logs? files? config\w* syntax cache warnings?`)}\b`,
  'i',
);

/** In code, what stands before a program. */
export const BEFORE_COMMAND =
  /(?:^`+|&&|\|\|?|;| -m|\b(?:npx|bunx|sudo|exec|run|new|[A-Z_]+=\S*(?=\s))|\.\/|\bbin\/|\bxargs)\s*$/;

/** A sentence with one of these is likely about a place where packages are found. */
export const REGISTRY_TALK = anyPhrase(`
  download, downloads, listed, listing, publish, published, hub, registry, page, mirror, mirrors, land, appear, appears, formula
  maintains, maintained, maintainer, community, outside
`);
