create function catalog.can_import_sheets(judged catalog.judged_sheets)
returns boolean
language sql immutable
as $$
    select not exists (select from unnest(judged.cells) c where c.problem is not null and not c.is_ignored);
$$;

comment on function catalog.can_import_sheets is 'Whether a file is free of bad cells.';

grant execute on function catalog.can_import_sheets to vitrina_admin;
