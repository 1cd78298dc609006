create function catalog.save_entry_once(
    target regclass, shape regtype, row_id bigint, expected integer, fields jsonb
)
returns catalog.saved
language sql
as $$
    select case
        when platform.is_repeat(row(fields, row_id, expected)) then catalog.kept_save_reply()
        else platform.keep_reply(
            catalog.save_row(target, row_id, expected, platform.check_fields(shape, fields))
        )
    end;
$$;

comment on function catalog.save_entry_once is
'Saves a row of a dictionary, such as a tag, once for each call.';

grant execute on function catalog.save_entry_once to vitrina_admin;
