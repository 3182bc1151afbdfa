-- Every row has its session's owner: a hotel for a mail thread, and otherwise an account.

CREATE TABLE sessions (
  id uuid PRIMARY KEY,
  hotel_id uuid REFERENCES hotels,
  account text,
  status text NOT NULL CHECK (status IN ('active', 'archived')),
  attributes json NOT NULL,
  -- The time of the last change. Each change moves it on by 1 ms or more, so within a session, times give an exact order.
  clock timestamptz NOT NULL,
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL,
  CHECK ((hotel_id IS NULL) <> (account IS NULL))
);
CREATE INDEX ON sessions (account, created_at);
CALL protect_by_owner('sessions');

CREATE TABLE floors (
  id uuid PRIMARY KEY,
  session_id uuid NOT NULL REFERENCES sessions ON DELETE CASCADE,
  hotel_id uuid,
  account text,
  branch_id text NOT NULL,
  floor_no integer NOT NULL,
  -- State comes from the parent. A regenerated or edited floor is a parent too, but the conversation skips it.
  parent_floor_id uuid,
  follows_floor_id uuid,
  state text NOT NULL CHECK (state IN ('generating', 'committed', 'failed')),
  token_in integer NOT NULL,
  token_out integer NOT NULL,
  committed_at timestamptz,
  superseded_at timestamptz,
  superseded_by_floor_id uuid,
  created_at timestamptz NOT NULL,
  updated_at timestamptz NOT NULL,
  CHECK ((committed_at IS NOT NULL) = (state = 'committed'))
);
CREATE UNIQUE INDEX floors_timeline ON floors (session_id, branch_id, floor_no)
  WHERE state = 'committed' AND superseded_at IS NULL;
CREATE INDEX ON floors (session_id, created_at);
CALL protect_by_owner('floors');

-- A floor has an input page and an output page, of one message each. json, unlike text, keeps NUL and lone surrogates.
CREATE TABLE messages (
  id uuid PRIMARY KEY,
  floor_id uuid NOT NULL REFERENCES floors ON DELETE CASCADE,
  hotel_id uuid,
  account text,
  page_id uuid NOT NULL,
  version integer NOT NULL,
  role text NOT NULL CHECK (role IN ('user', 'assistant')),
  content json NOT NULL,
  size_bytes integer NOT NULL,
  created_at timestamptz NOT NULL,
  UNIQUE (floor_id, role)
);
CALL protect_by_owner('messages');

CREATE TABLE prepared_branches (
  session_id uuid NOT NULL REFERENCES sessions ON DELETE CASCADE,
  hotel_id uuid,
  account text,
  branch_id text NOT NULL,
  source_floor_id uuid NOT NULL,
  PRIMARY KEY (session_id, branch_id)
);
CALL protect_by_owner('prepared_branches');

-- One call of the chat agent for a floor. Its id is the execution id in the provider journal.
CREATE TABLE turns (
  id uuid PRIMARY KEY,
  floor_id uuid NOT NULL REFERENCES floors ON DELETE CASCADE,
  hotel_id uuid,
  account text,
  -- The advisory lock of its branch, which its process holds while it runs.
  lock_key bigint NOT NULL,
  run_type text NOT NULL,
  status text NOT NULL CHECK (status IN ('running', 'committed', 'failed')),
  error_code text,
  started_at timestamptz NOT NULL,
  finished_at timestamptz,
  retain_until timestamptz NOT NULL
);
CREATE UNIQUE INDEX turns_running ON turns (lock_key) WHERE status = 'running';
CREATE INDEX ON turns (floor_id, started_at);
CALL protect_by_owner('turns');

-- A built-in namespace has no logical owner, and gets its row with the first floor.
CREATE TABLE state_namespaces (
  id uuid PRIMARY KEY,
  session_id uuid NOT NULL REFERENCES sessions ON DELETE CASCADE,
  hotel_id uuid,
  account text,
  namespace text NOT NULL,
  logical_owner_type text,
  logical_owner_id text,
  used_items bigint NOT NULL,
  used_bytes bigint NOT NULL,
  created_at timestamptz NOT NULL,
  UNIQUE (session_id, namespace)
);
CALL protect_by_owner('state_namespaces');

CREATE TABLE state_slots (
  id uuid PRIMARY KEY,
  session_id uuid NOT NULL REFERENCES sessions ON DELETE CASCADE,
  hotel_id uuid,
  account text,
  namespace text NOT NULL,
  slot text NOT NULL,
  -- Snapshots from this time on have a record of the slot.
  known_at timestamptz NOT NULL,
  UNIQUE (session_id, namespace, slot)
);
CALL protect_by_owner('state_slots');

-- The only place that holds values: live heads and snapshots point here.
CREATE TABLE state_mutations (
  id uuid PRIMARY KEY,
  session_id uuid NOT NULL REFERENCES sessions ON DELETE CASCADE,
  hotel_id uuid,
  account text,
  branch_id text NOT NULL,
  namespace text NOT NULL,
  slot text NOT NULL,
  -- Null for a direct write. A mutation outlives a purged floor while a later snapshot needs it.
  floor_id uuid,
  status text NOT NULL CHECK (status IN ('applied', 'discarded', 'blocked', 'uncertain')),
  replay_safety text NOT NULL
    CHECK (replay_safety IN ('safe', 'confirm_on_replay', 'never_auto_replay', 'uncertain')),
  discard_reason text,
  request_id text,
  run_id text,
  present boolean NOT NULL,
  size_bytes integer NOT NULL,
  digest text NOT NULL,
  payload text NOT NULL,
  created_at timestamptz NOT NULL
);
CREATE INDEX ON state_mutations (session_id, created_at);
CREATE INDEX ON state_mutations (floor_id) WHERE floor_id IS NOT NULL;
CALL protect_by_owner('state_mutations');

-- mutation_id has no foreign key: the index for one would keep a busy head from being updated in place.
CREATE TABLE state_heads (
  slot_id uuid NOT NULL REFERENCES state_slots ON DELETE CASCADE,
  hotel_id uuid,
  account text,
  branch_id text NOT NULL,
  mutation_id uuid NOT NULL,
  PRIMARY KEY (slot_id, branch_id)
);
CALL protect_by_owner('state_heads');

-- How each snapshot differs from the one committed before it on its branch. A floor's snapshot of a slot is
-- the last row up to the floor's committed_at, so an unchanged slot needs no row.
CREATE TABLE state_snapshot_changes (
  slot_id uuid NOT NULL REFERENCES state_slots ON DELETE CASCADE,
  hotel_id uuid,
  account text,
  branch_id text NOT NULL,
  committed_at timestamptz NOT NULL,
  mutation_id uuid REFERENCES state_mutations ON DELETE CASCADE,
  PRIMARY KEY (slot_id, branch_id, committed_at)
);
CREATE INDEX ON state_snapshot_changes (mutation_id);
CALL protect_by_owner('state_snapshot_changes');

-- What a floor's snapshot counts toward the quotas, so that a retry can give it back.
CREATE TABLE state_snapshot_charges (
  floor_id uuid NOT NULL REFERENCES floors ON DELETE CASCADE,
  hotel_id uuid,
  account text,
  namespace text NOT NULL,
  items integer NOT NULL,
  bytes bigint NOT NULL,
  PRIMARY KEY (floor_id, namespace)
);
CALL protect_by_owner('state_snapshot_charges');

CREATE TABLE state_account_usage (
  account text PRIMARY KEY,
  used_items bigint NOT NULL,
  used_bytes bigint NOT NULL
);
CALL protect_rows('state_account_usage', 'account = (SELECT scope_account())');

CREATE TABLE idempotency_records (
  session_id uuid NOT NULL REFERENCES sessions ON DELETE CASCADE,
  hotel_id uuid,
  account text,
  key text NOT NULL,
  request_digest text NOT NULL,
  result json NOT NULL,
  expires_at timestamptz NOT NULL,
  PRIMARY KEY (session_id, key)
);
CREATE INDEX ON idempotency_records (expires_at);
CALL protect_by_owner('idempotency_records');
