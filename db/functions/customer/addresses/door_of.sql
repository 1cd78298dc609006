create function customer.door_of(address jsonb)
returns text
language sql stable
return regexp_replace(
    replace(lower(concat_ws(
        '|', coalesce(address ->> 'street', address ->> 'line1'), address ->> 'city', address ->> 'house',
        coalesce(address ->> 'building', ''), address ->> 'flat'
    )), 'ё', 'е'),
    '\m(улица|ул|г|д)\M|[\s,.]', '', 'g'
);

comment on function customer.door_of is 'What makes two saved addresses the same one, however each is spelt.';
