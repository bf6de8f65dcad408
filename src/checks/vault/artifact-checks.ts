import { artifactActivation } from './artifact-activation.ts';
import { artifactDate } from './artifact-date.ts';
import { artifactFix } from './artifact-fix.ts';
import { artifactInvalidation } from './artifact-invalidation.ts';
import { artifactNumber } from './artifact-number.ts';
import { artifactPriority } from './artifact-priority.ts';

export const ARTIFACT_CHECKS = [
  artifactInvalidation,
  artifactActivation,
  artifactFix,
  artifactNumber,
  artifactPriority,
  artifactDate,
];
