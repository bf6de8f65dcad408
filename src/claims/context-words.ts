import { anyPhrase } from '../memory/text/words.ts';

/** The sentence tells of what was, or says itself that the thing is gone. */
export const PAST = anyPhrase(`
  deleted, removed, renamed, moved, relocated, replaced, dropped, retired, merged into, split into, split out, folded into,
  decommissioned, deleting, refactored from, is stale, are stale, purged, pruned, sunset, extracted, converted to, consolidated, inlined, migrated, reverted, eliminated, no longer, not anymore, any more, anymore, got rid of, scrapped, ripped out, changed files, files changed,
  formerly, former, previously, originally, earlier, obsolete, deprecated, gone, dead code, became, back then, at the time,
  does not exist, doesn't exist, do not exist, don't exist, never existed, not exist, nonexistent, non-existent, there is no,
  there's no, no such, not found, is missing, was missing, recreate, re-create, reintroduce, resurrect, git show, git log,
  git history, once lived, lived, the old, old name, old path, old location, old file, has been, had been, have been, rename,
  replaces, supersedes, gelöscht, entfernt, umbenannt, verschoben, ersetzt, eliminado, eliminada, borrado, renombrado, removido, removida,
  renomeado, supprimé, supprimée, renommé, rimosso, удалён, удален, переименован, видален, вилучен, перейменован, usunięt, verwijderd, silindi, 删除, 移除, 重命名, 废弃, 已删, 削除, 廃止, 삭제, 제거
`);

export const PAST_HEADING = anyPhrase(`
  deleted, removed, deletions, removals, renamed, renames, moved, history, historical, changelog, change log, completed,
  done, resolved, fixed, archive, archived, obsolete, deprecated, retired, previous, previously, former, old, superseded,
  session log, work log, shipped, eliminated, fixes applied, post-mortem, postmortem, incident, dead code, cleanup
`);

/** Everything under such a heading, at any depth, is a log. */
export const LOG_HEADING = /\b(?:change ?log|history|session log|work log)\b|^\W*session\W+20\d\d|\bcommit [\da-f]{7}/i;

/** Words of the past that here tell of the present: "is used to sign", "deleted users are purged". */
export const SEEMS_PAST =
  /\b(?:is|are|be|being) used to\b|^\W*(?:deleted|removed|dropped|renamed|moved|retired) \w+s (?:are|get|go|stay)\b/gi;

/** Just before a mention, these say that it is gone, unwanted, planned or only an example. */
export const NOT_THERE_BEFORE =
  /(?:\b(?:was|were)(?: (?:in|at|under|called|named))?:?|\b(?:no|not|old|instead of|rather than)|^\W*(?:remove|delete)|\btodo\W+(?:create|add|write)|\bwill (?:create|add|live in|go in)|\bname\w* \w+ like|\bcommit [\da-f]{7,} \w+ed) ?\W{0,2}$/i;

/** Just after a mention, these say that it is gone, or has another name. */
export const NOT_THERE_AFTER =
  /^\W{0,3}(?:(?:was|were|had|superseded)\b|is now `)|^\W{0,2}\s*(?:→|->|=>)|^\W{0,3}\([^()]*\) (?:was|were)\b/;

/** A sentence that opens with one of these is an entry in a log. */
export const LOG_VERBS =
  /^\W*(?:[^—§\n]{1,50}\*\* — )?(?:(?:we|I) )?(?:built|shipped|added|created|fixed|updated|changed|wrote|rewrote|refactored|implemented|modified|edited|ran|tried|found|introduced|ported|upgraded|switched|raised|lowered|bumped)\b/i;

export const PLANNED = anyPhrase(`
  will, would, plan, plans, planned, planning, todo, to do, to be, not yet, proposed, proposal, future, next step, next steps,
  roadmap, should go, could, might, create, creates, creating, add a, new file, [ ], e.g., for example, for instance, such as,
  example, examples, template, sample, placeholder, if present, if it exists, if exists, if missing, if any, optional,
  optionally, falls back, fallback, defaults to, by default, looks for, searches, never, don't, do not, avoid, bad, wrong
`);

export const MADE_AT_RUN_TIME = anyPhrase(`
  writes, write, written, generates, generated, generate, output, outputs, produces, emits, created, saves, saved to, save,
  downloads, downloaded, cache, cached, temp, temporary, scratch, at runtime, at run time, on first run, logs to, installs to,
  fixture, fixtures
`);

export const ELSEWHERE = anyPhrase(`
  server, servers, production, prod, staging, remote, ssh, scp, rsync, sftp, container, containers, docker, dockerfile, podman,
  devcontainer, pod, pods, kubectl, kubernetes, k8s, image, vm, vps, ec2, instance, cluster, ci, runner, runners, device, phone,
  raspberry, pi, router, nas, windows, wsl, macos, mac, macbook, laptop, desktop, workstation, other machine, another machine,
  machines, host, hosts, box, guest, chroot, sandbox, lambda, deployed, customer, customers, teammate, colleague, mounted, volume
`);

export const OTHER_REPOSITORY = anyPhrase(`
  upstream, other repo, another repo, separate repo, sibling repo, other repository, another repository, separate repository,
  other project, another project, submodule, third-party, on the branch, on branch, feature branch
`);
