-- No key here leads to runs, source messages or sessions: a confirmed Order outlives the replay that made it.

-- Orders a hotel's history. A repeat of a mail sees only what has a lower tick than the mail's first run.
CREATE SEQUENCE booking_ticks;

-- A mail that has had a run which was no trial.
CREATE TABLE thread_mails (
  hotel_id uuid NOT NULL REFERENCES hotels,
  sha256 text NOT NULL,
  tick bigint NOT NULL,
  session_id uuid NOT NULL,
  PRIMARY KEY (hotel_id, sha256)
);
CALL protect_by_hotel('thread_mails');

-- Hashes of the message ids that a mail has or cites.
CREATE TABLE thread_links (
  hotel_id uuid NOT NULL,
  mail_sha256 text NOT NULL,
  key text NOT NULL,
  tick bigint NOT NULL,
  session_id uuid NOT NULL,
  PRIMARY KEY (hotel_id, mail_sha256, key),
  FOREIGN KEY (hotel_id, mail_sha256) REFERENCES thread_mails ON DELETE CASCADE
);
CREATE INDEX ON thread_links (key, hotel_id, tick);
CALL protect_by_hotel('thread_links');

-- The floor of each run that reached the human boundary. A trial has no tick: nothing follows it.
CREATE TABLE thread_turns (
  run_id uuid PRIMARY KEY,
  hotel_id uuid NOT NULL,
  mail_sha256 text NOT NULL,
  session_id uuid NOT NULL,
  floor_id uuid NOT NULL,
  branch_id text NOT NULL,
  tick bigint
);
CREATE INDEX ON thread_turns (session_id, tick) WHERE tick IS NOT NULL;
CREATE INDEX ON thread_turns (mail_sha256) WHERE tick IS NOT NULL;
CALL protect_by_hotel('thread_turns');

CREATE TABLE task_cards (
  id uuid PRIMARY KEY,
  hotel_id uuid NOT NULL REFERENCES hotels,
  run_id uuid NOT NULL UNIQUE,
  replay_id uuid NOT NULL,
  mail_sha256 text NOT NULL,
  session_id uuid NOT NULL,
  status text NOT NULL CHECK (status IN ('pending', 'confirmed', 'rejected', 'replaced', 'void', 'trial')),
  blocked boolean NOT NULL,
  content json NOT NULL,
  tick bigint NOT NULL,
  closed_tick bigint,
  decided_by text,
  reason text,
  created_at timestamptz NOT NULL,
  closed_at timestamptz,
  UNIQUE (id, hotel_id),
  CHECK ((closed_tick IS NULL) = (status IN ('pending', 'trial')))
);
CREATE UNIQUE INDEX one_card_for_a_mail ON task_cards (mail_sha256, hotel_id)
  WHERE status NOT IN ('replaced', 'trial');
CREATE INDEX ON task_cards (replay_id);
CREATE INDEX ON task_cards (hotel_id, tick);
CREATE INDEX ON task_cards (hotel_id, status, tick);
CALL protect_by_hotel('task_cards');
CREATE TRIGGER decided_once BEFORE UPDATE ON task_cards
  FOR EACH ROW WHEN (OLD.status <> 'pending') EXECUTE FUNCTION refuse_change();
CREATE TRIGGER kept_once_confirmed BEFORE DELETE ON task_cards
  FOR EACH ROW WHEN (OLD.status = 'confirmed') EXECUTE FUNCTION refuse_change();

CREATE TABLE orders (
  id uuid PRIMARY KEY,
  hotel_id uuid NOT NULL REFERENCES hotels,
  sender text,
  created_at timestamptz NOT NULL,
  UNIQUE (id, hotel_id)
);
CREATE INDEX ON orders (hotel_id, created_at, id);
CALL protect_by_hotel('orders');

-- A revision holds the whole booking, and has the status of its card.
CREATE TABLE order_revisions (
  id uuid PRIMARY KEY,
  hotel_id uuid NOT NULL,
  order_id uuid NOT NULL,
  card_id uuid NOT NULL,
  number integer NOT NULL,
  tick bigint NOT NULL,
  position integer NOT NULL,
  cancelled boolean NOT NULL,
  arrival_date date,
  departure_date date,
  booking json NOT NULL,
  written_at timestamptz,
  UNIQUE (id, hotel_id),
  FOREIGN KEY (order_id, hotel_id) REFERENCES orders (id, hotel_id),
  FOREIGN KEY (card_id, hotel_id) REFERENCES task_cards (id, hotel_id) ON DELETE CASCADE
);
CREATE INDEX ON order_revisions (order_id, tick, position);
CREATE INDEX ON order_revisions (card_id);
CREATE INDEX ON order_revisions (departure_date, arrival_date, hotel_id);
CALL protect_by_hotel('order_revisions');
CREATE TRIGGER immutable BEFORE UPDATE OR TRUNCATE ON order_revisions
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE FUNCTION refuse_unless_card_is_gone() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF EXISTS (SELECT FROM task_cards WHERE id = OLD.card_id) THEN
    RAISE EXCEPTION 'DELETE on % is refused: its rows go only with their card', TG_TABLE_NAME;
  END IF;
  RETURN OLD;
END $$;
CREATE TRIGGER kept_with_card BEFORE DELETE ON order_revisions
  FOR EACH ROW EXECUTE FUNCTION refuse_unless_card_is_gone();

-- Hashes of a revision's reference and guests. Row security rules out a GIN index on an array.
CREATE TABLE order_keys (
  revision_id uuid NOT NULL,
  key text NOT NULL,
  hotel_id uuid NOT NULL,
  order_id uuid NOT NULL,
  arrival_date date NOT NULL,
  departure_date date NOT NULL,
  tick bigint NOT NULL,
  PRIMARY KEY (revision_id, key),
  FOREIGN KEY (revision_id, hotel_id) REFERENCES order_revisions (id, hotel_id) ON DELETE CASCADE
);
CREATE INDEX ON order_keys (key, hotel_id, departure_date);
CALL protect_by_hotel('order_keys');

-- A trial's tasks may name an Order that has since been purged, so order_id has no foreign key.
CREATE TABLE order_tasks (
  id uuid PRIMARY KEY,
  hotel_id uuid NOT NULL,
  card_id uuid NOT NULL,
  position integer NOT NULL,
  order_id uuid,
  content json NOT NULL,
  FOREIGN KEY (card_id, hotel_id) REFERENCES task_cards (id, hotel_id) ON DELETE CASCADE
);
CREATE INDEX ON order_tasks (card_id, position);
CREATE INDEX ON order_tasks (order_id);
CALL protect_by_hotel('order_tasks');
CREATE TRIGGER immutable BEFORE UPDATE OR TRUNCATE ON order_tasks
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
