alter table restaurant.restaurant add column city text, add column phone text;

create function restaurant.city_in(address text)
returns text
language sql immutable
return coalesce(
    btrim(substring(address from '(?i)(?:^|,)\s*(?:г\.|г |город )\s*([[:alpha:] -]+)(?:,|$)')),
    -- Unmarked, it is what comes before a street and a house.
    (
        select btrim(part)
        from
            substring(
                address from '^(?:\s*(?:\d{6}|Россия|РФ)\s*,)*([[:alpha:] -]+),[^,]*[[:alpha:]]{4}[^,]*[, ]'
            ) as part
        where
            part !~* '\m(ул|улица|пр|проспект|пер|переулок|ш|шоссе|проезд|бульвар|наб|набережная)\M'
            and part !~* '\m(пл|площадь|обл|область|край|респ|республика|тц|трц|россия|рф)\M'
    )
);

comment on function restaurant.city_in is 'The city that an address names plainly, or null.';

update restaurant.restaurant set city = restaurant.city_in(address);

alter table customer.name_lookup
add column method text not null default 'suggest/fio',
add column network cidr,
add column addresses jsonb;

create index name_lookup_network_idx on customer.name_lookup (network, asked_at) where network is not null;
create index name_lookup_anonymous_idx on customer.name_lookup (asked_at) where customer_id is null;

comment on table customer.name_lookup is
'Calls to DaData, for names and addresses. What was typed is kept only until it is sent.';

create table customer.saved_address (
    id bigint generated always as identity primary key,
    customer_id bigint not null references customer.customer (id),
    label text,
    address jsonb not null,
    saved_at timestamptz not null default clock_timestamp()
);

create index saved_address_customer_idx on customer.saved_address (customer_id);

alter table customer.saved_address enable row level security;
