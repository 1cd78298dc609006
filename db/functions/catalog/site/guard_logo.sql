create function catalog.guard_logo()
returns trigger
language plpgsql security definer
set search_path = ''
as $$
begin
    if tg_op <> 'DELETE' then
        perform media.require_fit(l.file_id, '{card}', 'value')
        from catalog.logo l where l.file_id is not null;
    elsif exists (select from catalog.logo l where l.file_id = (to_jsonb(old) -> 'id')::bigint) then
        raise foreign_key_violation using message = 'the file is the setting site_logo';
    end if;
    return null;
end;
$$;

comment on function catalog.guard_logo is
'Does for the setting site_logo what a foreign key would, and refuses a picture too small for an icon.';

create trigger guard_logo after insert or update on platform.setting
for each row when (new.key = 'site_logo') execute function catalog.guard_logo();

create trigger guard_logo after delete on media.file
for each row execute function catalog.guard_logo();
