import { wordSet } from '../../memory/text/words.ts';

/** Programs for looking around and moving files, which no one needs to be reminded of. */
export const EVERYDAY_PROGRAMS = wordSet(`
  ls ll cat head tail less more grep egrep rg ag find fd tree pwd cd pushd popd echo printf wc sort uniq cut tr sed awk jq yq xargs tee
  which whereis type command file stat du df ps top pgrep pkill kill lsof ss netstat date env printenv whoami id uname hostname diff cmp
  mkdir rmdir rm cp mv touch chmod chown ln sleep wait true false test [ [[ export set unset exit read basename dirname realpath readlink
  open code vim nano clear history man bat column nl od xxd strings seq tac mktemp
`);

export const EVERYDAY_SUBCOMMANDS: Readonly<Record<string, ReadonlySet<string>>> = {
  git: wordSet(`
    status diff log show add commit push pull fetch branch checkout switch stash rev-parse ls-files blame remote restore reset merge rebase
    grep tag rm mv config describe reflog shortlog rev-list merge-base ls-tree cat-file worktree cherry-pick
  `),
  gh: wordSet('pr issue run api repo auth'),
  docker: wordSet('ps logs images inspect'),
  kubectl: wordSet('get describe logs'),
  npm: wordSet('ls list view install i'),
  pip: wordSet('list show freeze'),
};

/** Folders whose files are scratch, the system's own, or the agent's. */
export const UNREMARKABLE_PATH =
  /^\/(?:tmp|var\/(?:tmp|folders)|private|dev|proc|sys|bin|sbin|lib\w*|usr\/(?:s?bin|lib|include))(?:\/|$)|\/(?:node_modules|site-packages|\.cache|\.git|\.claude|\.npm|registry)\//;
