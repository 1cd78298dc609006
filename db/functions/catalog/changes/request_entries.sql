create function catalog.request_entries(of_request text)
returns setof catalog.edit_entry
language sql stable
as $$
    -- Without the offset, a caller's "order by id limit 1" may read the whole log in the order of its key.
    select * from catalog.edit_entry e where e.request_id = of_request offset 0;
$$;

comment on function catalog.request_entries is 'What one request did to the catalog.';
