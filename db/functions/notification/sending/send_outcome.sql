create view notification.send_outcome (code, is_final, is_providers, pause) as
values
('SENT', true, false, null::interval),
('UNREACHABLE', false, true, null),
('UNAVAILABLE', false, true, null),
('NO_ANSWER', false, true, null),
('STILL_UNKNOWN', false, true, null),
('NOT_RECEIVED', false, true, null),
('RATE_LIMITED', false, false, '5 seconds'),
('REPEATED', false, false, null),
('MOVED', false, false, null),
('BAD_CREDENTIALS', false, true, '1 minute'),
('NO_MONEY', false, true, '1 minute'),
('ADDRESS_BANNED', false, true, '5 minutes'),
('REJECTED', true, true, null),
('BAD_NUMBER', true, false, null),
('UNDELIVERABLE', true, false, null),
('BLOCKED', true, false, null);

comment on view notification.send_outcome is
'Whether an outcome ends a message, counts against the provider, and stops all calls to it for a time.';
