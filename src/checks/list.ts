import { archiveTtl } from './age/archive-ttl.ts';
import { staleClaim } from './age/stale-claim.ts';
import { staleEvent } from './age/stale-event.ts';
import { staleFile } from './age/stale-file.ts';
import { supersession } from './age/supersession.ts';
import type { Check } from './check.ts';
import { deadSymbol } from './code/dead-symbol.ts';
import { stalePath } from './code/stale-path.ts';
import { conflict } from './conflicts/conflict.ts';
import { duplicate } from './duplicates/duplicate.ts';
import { frontmatter } from './hygiene/frontmatter.ts';
import { mergeMarker } from './hygiene/merge-marker.ts';
import { secret } from './hygiene/secret.ts';
import { unreadable } from './hygiene/unreadable.ts';
import { brokenLink } from './links/broken-link.ts';
import { danglingWikilink } from './links/dangling-wikilink.ts';
import { orphan } from './links/orphan.ts';
import { outsideLink } from './links/outside-link.ts';
import { lostMemory } from './recovery/lost-memory.ts';
import { strandedStore } from './recovery/stranded-store.ts';
import { archiveSymmetry } from './registry/archive-symmetry.ts';
import { decisionFile } from './registry/decision-file.ts';
import { decisionFrontmatter } from './registry/decision-frontmatter.ts';
import { readingGuide } from './registry/reading-guide.ts';
import { supersedesBacklink } from './registry/supersedes-backlink.ts';
import { tableColumns } from './registry/table-columns.ts';
import { indexSize } from './size/index-size.ts';
import { longRow } from './size/long-row.ts';
import { topicSize } from './size/topic-size.ts';
import { repeatedCommand } from './suggestions/repeated-command.ts';
import { repeatedPath } from './suggestions/repeated-path.ts';
import { statedPreference } from './suggestions/stated-preference.ts';
import { ARTIFACT_CHECKS } from './vault/artifact-checks.ts';

/** Every check, in the order in which findings of one severity are shown. */
export const CHECKS: readonly Check[] = [
  secret,
  unreadable,
  mergeMarker,
  brokenLink,
  lostMemory,
  strandedStore,
  indexSize,
  tableColumns,
  archiveSymmetry,
  decisionFrontmatter,
  decisionFile,
  supersession,
  ...ARTIFACT_CHECKS,
  conflict,
  stalePath,
  deadSymbol,
  staleClaim,
  duplicate,
  orphan,
  longRow,
  topicSize,
  frontmatter,
  supersedesBacklink,
  readingGuide,
  staleEvent,
  archiveTtl,
  statedPreference,
  repeatedCommand,
  repeatedPath,
  danglingWikilink,
  outsideLink,
  staleFile,
];
