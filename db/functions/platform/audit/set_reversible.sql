create function platform.set_reversible(is_reversible boolean)
returns void
language sql
as $$
    select set_config('vitrina.is_reversible', is_reversible::text, true);
$$;

comment on function platform.set_reversible is
'Says whether an undo may take back what is written from here on.';

grant execute on function platform.set_reversible to vitrina_admin;
