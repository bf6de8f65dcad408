import type { Fix } from '../../actions/edit.ts';
import type { Reading } from '../../claims/paths.ts';

/** Why a path counts as gone. A path that is present, or that cannot be checked here, gets none. */
export interface Verdict {
  readonly reading: Reading;
  readonly message: string;
  readonly evidence?: readonly string[];
  /** From the project's root: where history last had it, and where it is now. */
  readonly former?: string;
  readonly arrived?: string | undefined;
  readonly retargets: () => Fix[];
}
