create function media.save_preset(wanted media.preset)
returns void
language plpgsql
as $$
declare
    constraint_name text;
    column_name text;
begin
    insert into media.preset select (wanted).*
    on conflict (name) do update set (width, height, fit, min_width, min_height)
        = (excluded.width, excluded.height, excluded.fit, excluded.min_width, excluded.min_height);
exception when integrity_constraint_violation then
    get stacked diagnostics constraint_name = constraint_name, column_name = column_name;
    perform platform.explain_violation(sqlstate, 'media.preset', constraint_name, column_name);
end;
$$;

comment on function media.save_preset is 'Adds or changes a preset. Every file follows in the background.';
