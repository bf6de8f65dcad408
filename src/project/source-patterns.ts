import { wordList } from '../memory/text/words.ts';

export const SOURCE_EXTENSIONS = wordList(`
  ts tsx mts cts js jsx mjs cjs vue svelte py rb php go rs java kt kts scala groovy cs fs swift m mm c h cc cpp hpp cxx
  ex exs erl hrl clj hs ml lua dart zig sh bash zsh pl r jl nim
`);

const NAME = '([A-Za-z_$][\\w$]{3,79})';

/** Each finds the name that a line of code defines. */
export const DEFINITIONS: readonly RegExp[] = [
  new RegExp(
    `\\b(?:function\\*?|class|interface|enum|struct|trait|type|record|object|module|defp?|defmodule|fn|fun|func(?: \\([^()]*\\))?|const|let|var|val|static|define)\\s+(?:mut |self\\.)?${NAME}\\s*(?:[(<{:=;[]|extends|implements|struct|interface|do\\b|\\d|$)`,
  ),
  new RegExp(`\\b(?:public|private|protected|internal|static)\\s[\\w<>[\\],.?*& ]{0,120}?\\b${NAME}\\s*[(=;{]`),
  new RegExp(`^\\s*(?:async |[\\w:<>*&]+ [*&]?(?:\\w+::)?)?${NAME}\\([^()]*\\)(?:: [^={]+| const)? ?\\{\\s*$`),
  new RegExp(`^(?:export )?${NAME}(?:: [^=]+)? ?=[^=]`),
];
