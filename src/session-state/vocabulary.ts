// The wire contract's enumerations, whole: clients may filter by values that nothing here produces.

export const VISIBILITY_MODES = ['fork_on_branch', 'branch_local', 'session_shared'] as const;
export const WRITE_MODES = ['direct', 'commit_bound'] as const;
export const REPLAY_SAFETIES = ['safe', 'confirm_on_replay', 'never_auto_replay', 'uncertain'] as const;
export const MUTATION_STATUSES = ['staged', 'applied', 'discarded', 'blocked', 'uncertain'] as const;
export const CHANGE_TYPES = ['added', 'removed', 'changed', 'unchanged'] as const;
export const VALUE_SOURCES = [
  'live_head',
  'source_floor_snapshot',
  'latest_branch_snapshot',
  'latest_main_snapshot',
  'none',
] as const;

export type VisibilityMode = (typeof VISIBILITY_MODES)[number];
export type WriteMode = (typeof WRITE_MODES)[number];
export type ReplaySafety = (typeof REPLAY_SAFETIES)[number];
export type MutationStatus = (typeof MUTATION_STATUSES)[number];
export type ChangeType = (typeof CHANGE_TYPES)[number];
export type ValueSource = (typeof VALUE_SOURCES)[number];

/** The same for every slot. */
export const SLOT_POLICY = { visibility_mode: 'fork_on_branch', schema_version: 1 } as const;
