import path from 'node:path';
import { isRecord } from '../collections.ts';
import type { Environment } from '../environment.ts';
import { digest } from '../text/hash.ts';
import { readStateFile } from './state-file.ts';

export const PROPOSALS_VERSION = 1;

export interface Quote {
  /** Absolute. */
  readonly file: string;
  readonly quote: string;
}

export interface ProposedPlace extends Quote {
  /** Empty to remove the quote; undefined where the reader gave no wording. */
  readonly replacement?: string | undefined;
}

export type Evidence = Quote | { readonly commit: string } | { readonly absent: string } | { readonly exists: string };

/** What a reader proposed, as memtend verified it. */
export interface Proposal {
  readonly id: string;
  /** The store whose findings it joins. */
  readonly store: string;
  /** The project that its evidence was checked in. */
  readonly root: string;
  readonly why: string;
  readonly places: readonly ProposedPlace[];
  readonly evidence: readonly Evidence[];
}

export interface Proposals {
  /** For each file that a reader has been through, the mark of its text then. */
  readonly reviewed: Readonly<Record<string, string>>;
  readonly proposals: readonly Proposal[];
}

/** The same for two texts that differ only in white space. */
export const markOf = (text: string): string => digest(text.replace(/\s+/g, '')).slice(0, 16);

export const proposalsFile = (env: Environment): string => path.join(env.stateDir, 'proposals.json');

export function readProposals(env: Environment): Proposals {
  const isProposal = (one: unknown): boolean =>
    isRecord(one) && Array.isArray(one.places) && Array.isArray(one.evidence);
  return (
    readStateFile<Proposals>(
      proposalsFile(env),
      PROPOSALS_VERSION,
      ({ reviewed, proposals }) => isRecord(reviewed) && Array.isArray(proposals) && proposals.every(isProposal),
    ) ?? { reviewed: {}, proposals: [] }
  );
}
