import { wordSet } from '../../../memory/text/words.ts';

/** A note's sentence needs one of these to contradict another note: it is firm, or it sets something of which there is one. */
export const OWN_CUES = wordSet(`
  always never must don't not only port localhost listens branch prs pr indent indented indentation indenting quotes coverage chars characters columns
`);

/** Where a rule has one word of a line, a memory with any other may be about the same thing. */
export const KINDRED_WORDS = `
  host locally laptop globally container containers devcontainer natively docker podman distrobox toolbox venv virtualenv wide outside ostree vm
  home users userprofile path paths location locations directory directories
  hook hooks verify
  coauthor authored
  hand manually manual
  edit modify modifying touch touching update updating alter patch
  swallow suppress silence silently
  error errors exception exceptions
  mock mocks mocking stub stubs fake
  dependency dependencies deps library libraries package packages
  database db
  main master
  java jdk
  msrv rust
  clang gcc g
  bazel go
  go golang
  test tests suite
  commit committed git check
  ask approval permission confirmation confirm checking
  remove delete
  tabs spaces
  prefix start starts branch branches
  line lines wrap
  docstring docstrings doc
  hints annotations
  eu us ap region
  crlf lf endings
  snake_case camelcase pascalcase kebab
`;
