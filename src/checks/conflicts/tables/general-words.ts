import { wordSet } from '../../../memory/text/words.ts';

/** Words that carry no subject of their own. */
export const LIGHT_WORDS = wordSet(`
  use using used uses add adding added adds write writing written keep keeping kept keeps make making made makes create creating created run running runs leave leaving leaves get gets
  put need needs needed want wants like likes prefer prefers preferred fine ok okay allowed supported permitted beforehand required require requires go goes going ahead let
  enable enabled stay stays include included including directly straight automatically explicitly ever only new user convention
  here project repo repository codebase sure bring try feel free up out off over once follow follows mandatory excuse
  now yourself myself anywhere everywhere please rule policy always considered e.g i.e etc already way
  still anymore bother whole entire totally absolutely simply necessary gotta
  wanted welcome acceptable see left best putting exactly meant supposed ought give gives remain remains rather across board plain
  turn turned switch switched fond worth belong belongs else done live lives whatever itself freely they're set sets right away reach stick slap pop grab carry carries take takes come comes
  says said thinks finds important note how
`);

export const PREPOSITIONS = wordSet(
  'in inside within into onto on at under for from to through via with by against behind beside per during',
);

/** Words that two writers would choose differently for one thought. That one side lacks them says little. */
export const GENERAL_WORDS = `
  apply suite happen sit stand land kick fire begin start end seen look show open
  tell say think know find found mean call invoke pick pass hand move
  hold hit talk point expose serve treat handle manage rely base declare define contain provide involve allow
  permit accept expect remember work got gone top intend place mark spin
  introduce pull tend seem count matter help consider able specify
  good bad better wrong real proper usual normal ordinary standard default common typical simple easy quick
  quickest fast fastest slow big small large long short fresh old single full same other another
  next last first second many less few several extra actual certain particular specific regular
  today soon later early often usually normally generally currently actually basically quite pretty immediately
  back down along around well even yet however therefore instead towards before after afterwards
  stuff kind sort type part bit lot case side time number value option style
  anyone everyone someone people team ourselves human yes
  workspace solution monorepo tree maximum minimum
  app code file source operator keyword attribute statement line entry step tool command block exact
`;

/** Languages and frameworks. A rule names its own where a note on the same project has no need to. */
export const PLATFORM_WORDS = `
  python javascript typescript node react vue angular svelte rust golang java kotlin scala swift ruby rails
  activerecord php laravel symfony django flask spring elixir phoenix dart flutter net dotnet csharp cpp
  terraform ansible kubernetes airflow dbt wordpress unity android ios xcode gradle cmake bash haskell julia zig
`;

/** Flags that stand for words, and phrases whose words mean something else. */
export const CODE_MEANINGS: readonly (readonly [RegExp, string])[] = [
  [/`?(?:git )?push\b[^`.;]{0,30}?(?:--force(?!-)|-f\b)[^`]*`?/g, 'force push'],
  [
    /(?:(?:skip|bypass)\w* (?:\S+ )?hooks? (?:with|using|via) )?`?(?:git commit )?--no-verify`?(?: to (?:skip|bypass) \w+)?/g,
    'skip commit hooks',
  ],
  [/`?--no-gpg-sign`?/g, 'skip signing'],
  [/\bun-(?=\w+ed\b)/g, 'un'],
  [/\bcheck (it|them|`[^`]+`) in\b/gi, 'commit $1'],
  [/\breal (?=database|db\b|network|filesystem|Postgres)/gi, 'unmocked '],
  [/\bpush notifications?/gi, 'notification'],
  [/\b(?:repo|repository|project|workspace|source) root\b/gi, 'top'],
  [/\bcommit(?= (?:the |a )?(?:\w+ )?(?:transactions?|offsets?))/gi, 'finish'],
  [/\b(?:pre-?commit|pre-?push|git) (?=hooks?)/gi, 'commit '],
];

export const FILE_ENDINGS = 'toml yaml yml json cfg ini ex exs kts xml txt md conf lock py ts js';

/** These have capitals, or stand in code, and name nothing that could be chosen. */
export const NOT_NAMES = wordSet(
  'true false i ok pr prs ci db api ui cli important never always not must note only hz khz mhz b kb mb gb mib gib mi gi',
);
