create function customer.find_block(mobile text)
returns setof customer.block
language sql stable
as $$
    select b.* from customer.block b where b.phone_hash = (select customer.known_hash(mobile));
$$;

comment on function customer.find_block is 'A phone''s block, if it has one.';
