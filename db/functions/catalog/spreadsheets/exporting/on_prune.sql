create function catalog.on_prune()
returns void
language sql
as $$
    delete from catalog.exported_row e where e.exported_on < current_date - 365;
$$;

comment on function catalog.on_prune is 'Forgets the exports of a year ago, which then cannot be imported.';
