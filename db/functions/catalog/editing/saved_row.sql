create function catalog.saved_row(target regclass, row_id bigint, out saved catalog.saved)
language plpgsql
as $$
begin
    execute format('select id, version from %s where id = $1', target)
    into saved.id, saved.version using row_id;
end;
$$;

comment on function catalog.saved_row is 'A row''s id and present version.';

grant execute on function catalog.saved_row to vitrina_admin;
