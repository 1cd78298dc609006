create function catalog.change_list(present anyarray, added anyarray, removed anyarray)
returns anyarray
language sql immutable
as $$
    select array(select unnest(present) except select unnest(removed) union select unnest(added) order by 1);
$$;

comment on function catalog.change_list is 'A sorted list, without some members and with some others.';

grant execute on function catalog.change_list to vitrina_admin;
