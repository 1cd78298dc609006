create function catalog.logged_changes(of_request text)
returns catalog.change[]
language plpgsql security definer
set search_path = ''
as $$
begin
    return catalog.read_entries(array(select e.entry from catalog.request_entries(of_request) e));
end;
$$;

comment on function catalog.logged_changes is 'What a request changed, or has changed so far.';

grant execute on function catalog.logged_changes to vitrina_admin;
