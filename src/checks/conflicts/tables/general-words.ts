import { stemsOf } from '../../../memory/text/terms.ts';
import { wordList } from '../../../memory/text/words.ts';

const stems = (words: string): ReadonlySet<string> => stemsOf(wordList(words));

/** Words that two writers would choose differently for one thought. That one side lacks them says nothing. */
export const GENERAL_TERMS = stems(`
  take takes took give given come comes came happen live sit stay stand land kick fire begin set see seen look show
  tell say said think know find found mean turn call invoke reach grab pick choose stick slap pop pass hand carry move
  hold hit talk point expose serve schedule treat handle manage rely base declare define contain provide involve allow
  permit accept expect remember note work done made built written get got going gone open launch top max cap intend
  add edit introduce pull rule tend seem count matter help feel consider worth able
  good bad best better right wrong real proper usual normal ordinary standard default common typical simple easy quick
  quickest fast fastest slow big small large little long short new fresh old single whole full entire same other another
  next last first second own many much more less few several extra actual certain particular specific important
  now today soon later early often usually normally generally currently actually basically really quite rather pretty
  away back down along around again else well even yet however therefore instead either per via against towards
  thing stuff kind sort type part bit lot way case side point place time number value setting option
  anyone everyone someone nobody people team myself ourselves itself human yes
  workspace solution monorepo tree
`);

/** Nouns that only class a name, as in "the `unsafe` block". They do tell two limits apart. */
export const CLASS_TERMS = stems(`
  app code file source operator keyword function method parameter argument attribute statement line entry
  step tool command
`);

/** Languages and frameworks. A rule names its own where a note on the same project has no need to. */
export const PLATFORM_TERMS = stems(`
  python javascript js typescript ts node react vue angular svelte rust golang java kotlin scala swift ruby rails
  activerecord php laravel symfony django flask spring elixir phoenix dart flutter net dotnet csharp cpp
  terraform ansible kubernetes k8s airflow dbt wordpress unity android ios xcode gradle cmake git
`);
