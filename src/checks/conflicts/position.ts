import type { Config } from '../../memory/config/config.ts';
import type { Document } from '../../memory/document.ts';
import type { Mention } from './mentions.ts';

/** Where one statement stands on one topic. Only positions on the same topic are compared. */
export interface Position {
  readonly mention: Mention;
  readonly topic: string;
  /** The tool, name, value or place that it speaks of. */
  readonly side: string;
  /** A ban clashes with the same side, a demand with any other, and a mere use only with one of those two. */
  readonly role: 'bans' | 'demands' | 'uses';
  /** Words of its statement that are part of the topic, and so do not narrow it. */
  readonly about?: readonly string[];
  /** Whether it has no quarrel with a position that it would otherwise rule out. */
  readonly allows?: (other: Position) => boolean;
  /** What is to be written in place of a banned side. */
  readonly instead?: string | undefined;
  /** It holds beyond the subject of its own note, so other notes must agree with it too. */
  readonly isGeneral?: boolean;
  /** It tells of a change that still holds, so its past tense does not spare it. */
  readonly tellsOfChange?: boolean;
}

/** One way in which two statements can contradict each other. */
export interface Kind {
  /** A quick look that can rule out any clash, so that the notes need not be read for this kind. */
  readonly mayClash?: (rules: readonly Document[], all: readonly Document[]) => boolean;
  /** The bans and demands of a document. */
  readonly rulingsIn: (document: Document, config: Config) => readonly Position[];
  /** What a document does on these topics. */
  readonly usesIn?: (document: Document, topics: ReadonlySet<string>, config: Config) => readonly Position[];
  /** What a position does, as it follows "This": "uses npm". */
  readonly describe: (position: Position) => string;
  /** The first one's statement, as written, made to agree with the other. Undefined unless that is certain. */
  readonly correct?: (text: string, own: Position, other: Position) => string | undefined;
}
