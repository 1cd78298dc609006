create function catalog.latest_requests(before_id bigint, wanted integer)
returns text[]
language plpgsql stable
as $$
declare
    -- Unlike a loop's own query, a cursor is planned for its first rows, and so sorts nothing.
    entries no scroll cursor for
        select e.id, e.request_id from catalog.edit_entry e
        where e.id < coalesce(before_id, 9223372036854775807) and e.request_id is not null order by e.id desc;
    requests text[] := '{}'::text[];
    last_request text;
    first_id bigint;
begin
    -- A request stands where its first entry does.
    for entry in entries loop
        if entry.request_id is distinct from last_request then
            last_request := entry.request_id;
            first_id := (select min(x.id) from catalog.request_entries(last_request) x);
        end if;
        continue when entry.id <> first_id;
        requests := requests || last_request;
        exit when cardinality(requests) = wanted;
    end loop;
    return requests;
end;
$$;

comment on function catalog.latest_requests is
'The last requests to edit the catalog before an entry of the log.';
