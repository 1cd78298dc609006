create function platform.visible(target regclass, row_id bigint)
returns bigint
language plpgsql stable
as $$
declare
    found_id bigint;
begin
    execute format('select id from %s where id = $1', target) into found_id using row_id;
    if found_id is null then
        perform platform.refuse_absent(404, target, row_id);
    end if;
    return found_id;
end;
$$;

comment on function platform.visible is
'The id, if row security shows that row to the caller. Another''s row is as absent as none.';

grant execute on function platform.visible to vitrina_staff;
