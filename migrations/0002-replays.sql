-- Unique and foreign keys ignore row security, so each of them includes the hotel.

CREATE TABLE source_messages (
  id uuid PRIMARY KEY,
  hotel_id uuid NOT NULL REFERENCES hotels,
  sha256 text NOT NULL,
  size_bytes integer NOT NULL,
  first_received_at timestamptz NOT NULL,
  UNIQUE (hotel_id, sha256),
  UNIQUE (id, hotel_id)
);
CALL protect_by_hotel('source_messages');

CREATE TABLE processing_runs (
  id uuid PRIMARY KEY,
  hotel_id uuid NOT NULL,
  replay_id uuid NOT NULL,
  hotel_version integer NOT NULL,
  source_message_id uuid NOT NULL,
  status text NOT NULL CHECK (status IN
    ('queued', 'running', 'awaiting_confirmation', 'needs_review', 'no_action', 'failed', 'cancelled')),
  -- Rises each time that a worker takes the run up. A write with an older number is refused.
  lease integer NOT NULL,
  rerun json,
  subject text,
  sender text,
  diagnosis json,
  -- The diagnosis's stage, for filters: SQL cannot look inside JSON that holds NUL.
  failing_stage text,
  build text,
  signing_key_id text,
  created_at timestamptz NOT NULL,
  started_at timestamptz,
  finished_at timestamptz,
  cancel_requested_at timestamptz,
  retain_until timestamptz NOT NULL,
  UNIQUE (id, hotel_id),
  UNIQUE (replay_id, hotel_id),
  FOREIGN KEY (hotel_id, hotel_version) REFERENCES hotel_versions,
  FOREIGN KEY (source_message_id, hotel_id) REFERENCES source_messages (id, hotel_id),
  CHECK ((finished_at IS NULL) = (status IN ('queued', 'running')))
);
CREATE INDEX ON processing_runs (source_message_id);
CREATE INDEX ON processing_runs (retain_until);
CALL protect_by_hotel('processing_runs');

-- One row for each stage that has ended. json, unlike jsonb, keeps key order, NUL and lone surrogates.
CREATE TABLE stage_snapshots (
  run_id uuid NOT NULL,
  hotel_id uuid NOT NULL,
  stage text NOT NULL,
  status text NOT NULL CHECK (status IN ('succeeded', 'failed', 'skipped', 'waiting')),
  skip_reason text,
  started_at timestamptz,
  finished_at timestamptz,
  input json,
  output json,
  issues json NOT NULL,
  evidence json NOT NULL,
  error json,
  has_exchange boolean NOT NULL,
  reused_from uuid,
  PRIMARY KEY (run_id, stage),
  FOREIGN KEY (run_id, hotel_id) REFERENCES processing_runs (id, hotel_id) ON DELETE CASCADE
);
CALL protect_by_hotel('stage_snapshots');
CREATE TRIGGER immutable BEFORE UPDATE OR TRUNCATE ON stage_snapshots
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TABLE replays (
  id uuid PRIMARY KEY,
  hotel_id uuid NOT NULL,
  account text NOT NULL,
  filename text,
  created_at timestamptz NOT NULL,
  FOREIGN KEY (id, hotel_id) REFERENCES processing_runs (replay_id, hotel_id) ON DELETE CASCADE
);
CREATE INDEX ON replays (hotel_id, account, created_at DESC, id DESC);
CALL protect_by_hotel('replays');
