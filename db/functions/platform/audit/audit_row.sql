create function platform.audit_row()
returns trigger
language plpgsql security definer
set search_path = ''
as $$
declare
    key_columns text[] := tg_argv[0]::text[];
    hidden_columns text[] := tg_argv[1]::text[];
    before jsonb := to_jsonb(old);
    after jsonb := to_jsonb(new);
    operation text := case when tg_op = 'INSERT' then 'CREATE' else tg_op end;
    unset jsonb;
    diff jsonb;
begin
    -- A setting without a row has its default, so it is only ever changed.
    if tg_relid = 'platform.setting'::regclass then
        select coalesce(after, before) || jsonb_build_object('value', d.default_value) into unset
        from platform.setting_definition d where d.key = coalesce(after, before) ->> 'key';
        before := coalesce(before, unset);
        after := coalesce(after, unset);
        operation := 'UPDATE';
    end if;

    select jsonb_object_agg(field, case
        when field = any(hidden_columns) then '{"hidden": true}'
        else jsonb_build_object('before', before -> field, 'after', after -> field)
    end) into diff
    from jsonb_object_keys(coalesce(after, before)) field
    where coalesce(before -> field, 'null') <> coalesce(after -> field, 'null')
        and field not in ('created_at', 'updated_at', 'version', 'last_used_at', 'last_login_at');

    perform platform.record_action(
        case when diff #>> '{status,after}' = 'PUBLISHED' then 'PUBLISH' else operation end,
        tg_table_schema || '.' || tg_table_name,
        (select string_agg(coalesce(after, before) ->> key, ':') from unnest(key_columns) key),
        diff
    ) where diff is not null;
    return null;
end;
$$;

comment on function platform.audit_row is
'Audits a changed row. Its arguments are the key''s columns, and those whose values stay hidden.';
