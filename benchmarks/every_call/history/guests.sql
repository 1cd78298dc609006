-- Guests who joined over a year. Half have a saved address, and a third agreed to advertising.
insert into customer.customer (phone, name, created_at, last_login_at)
select '+79' || lpad((n * 7919::bigint % 1000000000)::text, 9, '0'),
    ('{Анна,Борис,Вера,Глеб,Дарья,Егор,Жанна,Иван,Ксения,Лев,Мария,Никита,Ольга}'::text[])[1 + n % 13],
    now() - interval '366 days' * (1 - n::real / size.guests), now() - n % 60 * interval '1 day'
from jsonb_to_record(current_setting('bench.size')::jsonb) size (guests integer), generate_series(1, size.guests) n;

insert into customer.session (customer_id, user_agent, created_at, last_used_at, expires_at)
select id, 'A browser', last_login_at, last_login_at, last_login_at + interval '90 days' from customer.customer;

insert into customer.saved_address (customer_id, address)
select id, jsonb_build_object('city', 'Москва', 'street', 'Покровка', 'house', (1 + id % 40)::text)
from customer.customer where id % 2 = 0;

insert into customer.consent (customer_id, document_id, is_given, occasion, phone_hash, recorded_at)
select g.id, d.id, true, 'SIGN_IN', customer.keyed_hash(g.phone), g.created_at
from customer.customer g, customer.document d where g.id % 3 = 0 and d.kind = 'ADVERTISING_CONSENT';
