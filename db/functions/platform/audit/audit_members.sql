create function platform.audit_members()
returns trigger
language plpgsql security definer
set search_path = ''
as $$
begin
    perform platform.record_action(
        case when tg_op = 'INSERT' then 'CREATE' else tg_op end,
        tg_table_schema || '.' || tg_table_name, member.fields ->> tg_argv[0],
        jsonb_build_object('rows', '{"before": null, "after": null}' || jsonb_build_object(
            case when tg_op = 'INSERT' then 'after' else 'before' end,
            jsonb_agg(member.fields - tg_argv[0])
        ))
    )
    from (select to_jsonb(c) as fields from changed c) member
    group by member.fields ->> tg_argv[0];
    return null;
end;
$$;

comment on function platform.audit_members is
'Audits rows added to or removed from a link table as one entry for each owner, not a hundred.';
