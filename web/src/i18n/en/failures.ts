/** By error code, each with what to do. `server` and `other` take the codes that are not listed. */
export const failures = {
  offline: {
    title: 'The server cannot be reached.',
    advice: 'You may be offline. Check the connection and that the server is running, then try again.',
  },
  auth_invalid_credentials: {
    title: 'This key is not valid.',
    advice: 'It may be mistyped, expired or revoked. Enter another.',
  },
  forbidden: {
    title: 'This key is not allowed to do that.',
    advice: 'Ask an administrator for the permission or the hotel, then sign in again.',
  },
  not_found: {
    title: 'Not found.',
    advice:
      'It was deleted, or it belongs to another account or hotel. Check the link, or ask its owner for the exported log.',
  },
  replay_expired: {
    title: 'This replay has expired.',
    advice: 'Its retention has ended, or it was deleted. Upload the mail again for a new run.',
  },
  replay_not_finished: { title: 'A run has not ended yet.', advice: 'Wait for it, then try again.' },
  replay_finished: { title: 'The run has already ended.', advice: 'There is nothing to cancel.' },
  SUPERAGENT_RESPONSE_JOURNAL_UNAVAILABLE: {
    title: 'The provider journal is unavailable.',
    advice:
      'Part of it cannot be read or verified, and the server never gives out an incomplete log. Try again; if it lasts, tell a developer.',
  },
  audit_unavailable: {
    title: 'The audit is unavailable.',
    advice: 'The server gives nothing out that it cannot record. Try again shortly.',
  },
  too_large_to_copy: { title: 'The log is too large for the clipboard.', advice: 'Export it instead.' },
  payload_too_large: { title: 'The file is too large.', advice: 'The limit is 50 MB.' },
  empty_file: { title: 'The file is empty.', advice: 'Save the mail again.' },
  not_a_mail: { title: 'This is not a mail.', advice: 'Choose an .eml or .msg file.' },
  unreadable_file: { title: 'The file cannot be read.', advice: 'If it is a folder, drop the mails in it.' },
  validation_error: { title: 'The request is not valid.', advice: 'Check the link, or what you entered.' },
  rate_limited: { title: 'Too many requests.', advice: 'Wait a moment, then try again.' },
  server: {
    title: 'The server could not answer.',
    advice: 'Try again. If it lasts, give a developer this message.',
  },
  other: { title: 'That did not work.', advice: 'Reload the page to see how things stand now.' },
};
