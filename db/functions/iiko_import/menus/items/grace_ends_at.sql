create function iiko_import.grace_ends_at(problem_since timestamptz, imported_at timestamptz[])
returns timestamptz
language sql stable
return case
    when imported_at[platform.setting_value('missing_grace_imports')::integer] >= problem_since
        then problem_since
    else problem_since + platform.setting_value('missing_grace')::interval
end;

comment on function iiko_import.grace_ends_at is
'When a problem stops counting as a flicker. Past, once enough imports in a row have seen it.';

grant execute on function iiko_import.grace_ends_at to vitrina_staff;
