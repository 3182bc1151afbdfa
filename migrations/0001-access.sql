-- A transaction's scope is set with SET LOCAL. A reused connection reports an unset one as ''.
CREATE FUNCTION scope_hotel() RETURNS uuid LANGUAGE sql STABLE PARALLEL SAFE
  RETURN nullif(current_setting('agentbus.hotel_id', true), '')::uuid;

CREATE FUNCTION scope_account() RETURNS text LANGUAGE sql STABLE PARALLEL SAFE
  RETURN nullif(current_setting('agentbus.account', true), '');

CREATE FUNCTION scope_is_everything() RETURNS boolean LANGUAGE sql STABLE PARALLEL SAFE
  RETURN coalesce(current_setting('agentbus.everything', true), '') = 'on';

-- FORCE binds the table's owner too, which is the role that the service uses.
CREATE PROCEDURE protect_rows(target regclass, visible text) LANGUAGE plpgsql AS $$
BEGIN
  EXECUTE format('ALTER TABLE %s ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY', target);
  EXECUTE format('CREATE POLICY in_scope ON %s USING (%s OR (SELECT scope_is_everything()))', target, visible);
END $$;

-- For a table with hotel_id. The subqueries make PostgreSQL read each setting once a statement, not once a row.
CREATE PROCEDURE protect_by_hotel(target regclass) LANGUAGE sql AS $$
  CALL protect_rows(target, 'hotel_id = (SELECT scope_hotel())')
$$;

-- For a table whose rows have either a hotel_id or an account.
CREATE PROCEDURE protect_by_owner(target regclass) LANGUAGE sql AS $$
  CALL protect_rows(target, 'hotel_id = (SELECT scope_hotel()) OR account = (SELECT scope_account())')
$$;

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION '% on % is refused: its rows never change', TG_OP, TG_TABLE_NAME;
END $$;

CREATE TABLE hotels (
  id uuid PRIMARY KEY,
  current_version integer NOT NULL,
  created_at timestamptz NOT NULL
);

-- A run pins one version, so a later edit cannot change what it saw.
CREATE TABLE hotel_versions (
  hotel_id uuid NOT NULL REFERENCES hotels,
  version integer NOT NULL,
  name text NOT NULL,
  time_zone text NOT NULL,
  tables json NOT NULL,
  created_at timestamptz NOT NULL,
  PRIMARY KEY (hotel_id, version)
);
CALL protect_by_hotel('hotel_versions');
CREATE TRIGGER immutable BEFORE UPDATE OR DELETE OR TRUNCATE ON hotel_versions
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TABLE api_keys (
  id uuid PRIMARY KEY,
  key_sha256 text NOT NULL UNIQUE,
  name text,
  account text NOT NULL,
  permissions text[] NOT NULL,
  hotel_ids uuid[] NOT NULL,
  created_at timestamptz NOT NULL,
  revoked_at timestamptz
);

CREATE TABLE audit_events (
  id uuid PRIMARY KEY,
  position bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
  action text NOT NULL,
  outcome text NOT NULL CHECK (outcome IN ('served', 'denied', 'failed')),
  error_code text,
  resource_id text,
  account text NOT NULL,
  credential_id text NOT NULL,
  hotel_id uuid,
  request_id text NOT NULL,
  occurred_at timestamptz NOT NULL
);
CREATE INDEX ON audit_events (resource_id, position);
CREATE INDEX ON audit_events (account, position);
CALL protect_by_owner('audit_events');
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_events
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- Fair queueing. Workers take jobs in order of run_at, so a job's run_at is its turn: a time long past, one
-- tick after its lane's last turn, but never before the front of the queue. The lane '' marks that front.
CREATE TABLE job_lanes (
  lane text PRIMARY KEY,
  last_turn timestamptz NOT NULL
);
INSERT INTO job_lanes VALUES ('', 'epoch');
