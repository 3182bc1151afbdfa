-- Bytes that may lie in the mail storage with no SourceMessage. The commit that records the mail removes its row.
CREATE TABLE pending_uploads (
  id uuid PRIMARY KEY,
  hotel_id uuid NOT NULL REFERENCES hotels,
  begun_at timestamptz NOT NULL
);
CALL protect_by_hotel('pending_uploads');
