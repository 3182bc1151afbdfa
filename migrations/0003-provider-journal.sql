-- One row for each attempt. It is open until it has a signature, which covers its report, count and chain.
CREATE TABLE provider_attempts (
  execution_id uuid NOT NULL,
  attempt integer NOT NULL CHECK (attempt >= 1),
  -- The run or floor that the attempt was made for.
  subject_id uuid NOT NULL,
  hotel_id uuid,
  account text,
  retain_until timestamptz NOT NULL,
  report json NOT NULL,
  record_count integer NOT NULL,
  chain_sha256 text NOT NULL,
  signing_key_id text,
  signature text,
  PRIMARY KEY (execution_id, attempt),
  CHECK ((hotel_id IS NULL) <> (account IS NULL)),
  CHECK ((signing_key_id IS NULL) = (signature IS NULL))
);
CREATE INDEX ON provider_attempts (subject_id);
CREATE INDEX ON provider_attempts (retain_until);
CALL protect_by_owner('provider_attempts');

-- No foreign key: it would cost a look-up for each record. A record with no attempt fails every read instead.
CREATE TABLE provider_response_journal (
  execution_id uuid NOT NULL,
  attempt integer NOT NULL,
  delivery_sequence integer NOT NULL,
  invocation_id uuid NOT NULL,
  hotel_id uuid,
  account text,
  record_type text NOT NULL,
  connection integer NOT NULL,
  provider_event_id text,
  provider_event_type text,
  provider_time text,
  received_at timestamptz(3) NOT NULL,
  session_id text,
  run_id text,
  credential_masked boolean NOT NULL,
  content_sha256 text NOT NULL,
  chain_sha256 text NOT NULL,
  raw_content bytea NOT NULL,
  PRIMARY KEY (execution_id, attempt, delivery_sequence),
  CHECK ((hotel_id IS NULL) <> (account IS NULL))
);
-- One stream can add a million rows in seconds. A plan made from the statistics of a tiny table would scan them all.
ALTER TABLE provider_response_journal SET (autovacuum_analyze_threshold = 2000);
CALL protect_by_owner('provider_response_journal');

CREATE TRIGGER append_only BEFORE UPDATE OR TRUNCATE ON provider_response_journal
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER never_truncated BEFORE TRUNCATE ON provider_attempts
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE FUNCTION refuse_early_journal_delete() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  -- With no scope, row security hides every row, and the DELETE would seem to have been allowed.
  IF (row_security_active(TG_RELID) AND scope_hotel() IS NULL AND scope_account() IS NULL
      AND NOT scope_is_everything())
    OR EXISTS (
      SELECT FROM (SELECT DISTINCT execution_id, attempt FROM removed) AS gone
      JOIN provider_attempts USING (execution_id, attempt)
      WHERE retain_until > clock_timestamp())
  THEN
    RAISE EXCEPTION 'DELETE on % is refused until retention ends', TG_TABLE_NAME;
  END IF;
  RETURN NULL;
END $$;

CREATE TRIGGER retained AFTER DELETE ON provider_response_journal REFERENCING OLD TABLE AS removed
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_early_journal_delete();

CREATE FUNCTION refuse_attempt_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF TG_OP = 'DELETE' THEN
    IF OLD.retain_until > clock_timestamp() THEN
      RAISE EXCEPTION 'DELETE on % is refused until retention ends', TG_TABLE_NAME;
    END IF;
    RETURN OLD;
  END IF;
  OLD.retain_until := NEW.retain_until;
  IF OLD::text <> NEW::text THEN
    RAISE EXCEPTION 'UPDATE on % is refused: only the retention of a sealed attempt can change', TG_TABLE_NAME;
  END IF;
  RETURN NEW;
END $$;

CREATE TRIGGER retained BEFORE DELETE ON provider_attempts
  FOR EACH ROW EXECUTE FUNCTION refuse_attempt_change();
CREATE TRIGGER sealed BEFORE UPDATE ON provider_attempts
  FOR EACH ROW WHEN (OLD.signature IS NOT NULL) EXECUTE FUNCTION refuse_attempt_change();
