create view notification.send_outcome (code, is_final, is_providers, pause, explanation) as
values
('SENT', true, false, null::interval, null::text),
('UNREACHABLE', false, true, null, 'No connection could be made.'),
('UNAVAILABLE', false, true, null, 'The provider is out of order.'),
('NO_ANSWER', false, true, null, 'No readable answer came.'),
('STILL_UNKNOWN', false, true, null, 'The provider did not say whether it has the message.'),
('NOT_RECEIVED', false, true, null, 'The provider does not have the message.'),
('RATE_LIMITED', false, false, '5 seconds', 'The provider asked for a pause.'),
('REPEATED', false, false, null, 'The provider had the same request within a minute.'),
('MOVED', false, false, null, 'The group has a new id.'),
('BAD_CREDENTIALS', false, true, '1 minute', 'The provider refused the token, or the login and password.'),
('NO_MONEY', false, true, '1 minute', 'The account has run out of money.'),
('ADDRESS_BANNED', false, true, '5 minutes', 'The provider has banned this server''s address for a while.'),
('REJECTED', true, true, null, 'The provider refused the request.'),
('BAD_NUMBER', true, false, null, 'The provider knows no such number.'),
('UNDELIVERABLE', true, false, null, 'The number cannot be reached.'),
('BLOCKED', true, false, null, 'The bot is blocked, or cannot write to the chat.');

comment on view notification.send_outcome is
'Whether an outcome ends a message, counts against the provider, and stops all calls to it for a time.';
