create view notification.provider_limit (
    provider, max_length, call_gap, chat_gap, group_gap, max_doubts, link_prefix
) as
values
('SMS', 1000, interval '100 milliseconds', null::interval, null::interval, 2, null::text),
('TELEGRAM', 4096, '40 milliseconds', '1 second', '3 seconds', 5, 'https://t.me/'),
('MAX', 4000, '40 milliseconds', '0.5 seconds', '0.5 seconds', 5, 'https://max.ru/');

comment on view notification.provider_limit is
'What each provider allows. The bots take 30 calls a second, of which reading needs a few.';
