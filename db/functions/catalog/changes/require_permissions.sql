create function catalog.require_permissions(changes catalog.change[])
returns void
language plpgsql stable
as $$
begin
    perform platform.require(t.permission) from platform.changeable_table t
    where platform.context('user_id') is not null and t.name in (select c.entity_type from unnest(changes) c);
end;
$$;

comment on function catalog.require_permissions is
'Staff need what editing each of the rows by hand would need.';
