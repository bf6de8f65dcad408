import { archiveTtl } from './age/archive-ttl.ts';
import { staleClaim } from './age/stale-claim.ts';
import { staleEvent } from './age/stale-event.ts';
import { staleFile } from './age/stale-file.ts';
import { supersession } from './age/supersession.ts';
import type { Check } from './check.ts';
import { deadCommand } from './code/dead-command.ts';
import { deadSymbol } from './code/dead-symbol.ts';
import { stalePath } from './code/stale-path.ts';
import { staleStatus } from './code/stale-status.ts';
import { staleValue } from './code/stale-value.ts';
import { conflict } from './conflicts/conflict.ts';
import { duplicate } from './duplicates/duplicate.ts';
import { debris } from './hygiene/debris.ts';
import { frontmatter } from './hygiene/frontmatter.ts';
import { mergeMarker } from './hygiene/merge-marker.ts';
import { secret } from './hygiene/secret.ts';
import { unreadable } from './hygiene/unreadable.ts';
import { brokenLink } from './links/broken-link.ts';
import { danglingWikilink } from './links/dangling-wikilink.ts';
import { orphan } from './links/orphan.ts';
import { outsideLink } from './links/outside-link.ts';
import { lostMemory } from './recovery/lost-memory.ts';
import { sharedStore } from './recovery/shared-store.ts';
import { strandedStore } from './recovery/stranded-store.ts';
import { archiveSymmetry } from './registry/archive-symmetry.ts';
import { decisionFile } from './registry/decision-file.ts';
import { decisionFrontmatter } from './registry/decision-frontmatter.ts';
import { readingGuide } from './registry/reading-guide.ts';
import { supersedesBacklink } from './registry/supersedes-backlink.ts';
import { tableColumns } from './registry/table-columns.ts';
import { proposal } from './review/proposal.ts';
import { finishedNote } from './size/finished-note.ts';
import { indexSize } from './size/index-size.ts';
import { instructionSize } from './size/instruction-size.ts';
import { longRow } from './size/long-row.ts';
import { topicSize } from './size/topic-size.ts';
import { ignoredRule } from './suggestions/ignored-rule.ts';
import { repeatedCommand } from './suggestions/repeated-command.ts';
import { repeatedPath } from './suggestions/repeated-path.ts';
import { statedPreference } from './suggestions/stated-preference.ts';
import { artifactActivation } from './vault/artifact-activation.ts';
import { artifactDate } from './vault/artifact-date.ts';
import { artifactFix } from './vault/artifact-fix.ts';
import { artifactInvalidation } from './vault/artifact-invalidation.ts';
import { artifactNumber } from './vault/artifact-number.ts';
import { artifactPriority } from './vault/artifact-priority.ts';

const NOT_LOADED_CHECKS = [
  indexSize,
  instructionSize,
  strandedStore,
  sharedStore,
  lostMemory,
  brokenLink,
  orphan,
  frontmatter,
];

export const FALSE_STATEMENT_CHECKS: readonly Check[] = [
  proposal,
  conflict,
  stalePath,
  deadSymbol,
  deadCommand,
  staleValue,
  staleStatus,
  staleClaim,
  supersession,
];

const FORMAT_CHECKS = [
  tableColumns,
  archiveSymmetry,
  decisionFrontmatter,
  decisionFile,
  artifactInvalidation,
  artifactActivation,
  artifactFix,
  artifactNumber,
  artifactPriority,
  artifactDate,
  supersedesBacklink,
  readingGuide,
];

const WASTE_CHECKS = [debris, duplicate, finishedNote, longRow, topicSize, staleEvent, archiveTtl];

/** Every check. Findings of one severity are shown in this order, which is that of their cost to the user. */
export const CHECKS: readonly Check[] = [
  secret,
  unreadable,
  mergeMarker,
  ...NOT_LOADED_CHECKS,
  ...FALSE_STATEMENT_CHECKS,
  ignoredRule,
  ...FORMAT_CHECKS,
  ...WASTE_CHECKS,
  statedPreference,
  repeatedCommand,
  repeatedPath,
  danglingWikilink,
  outsideLink,
  staleFile,
];
