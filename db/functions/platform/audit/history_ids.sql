create function platform.history_ids(table_name text, record_key text, left_out text[])
returns bigint[]
language plpgsql stable
as $$
declare
    owner text := (select r.target from platform.foreign_key r where r.source = table_name and r.leads_key);
begin
    if owner is not null then
        return platform.history_ids(owner, split_part(record_key, ':', 1), left_out);
    end if;
    return array(
        with part as materialized (
            select * from platform.foreign_key r where r.target = table_name and r.source <> all(left_out)
        ),
        own (entity_type, entity_id) as (
            select table_name, record_key
            union
            select p.source, record_key from part p where p.leads_key
            union
            -- A part with a key of its own names its whole when it is added or removed.
            select l.entity_type, l.entity_id
            from part p join platform.audit_log l on l.entity_type = p.source
            where p.is_part and p.is_required and not p.leads_key and not p.is_of_link_table
                and l.action in ('CREATE', 'DELETE')
                and record_key in (l.diff -> p.field ->> 'before', l.diff -> p.field ->> 'after')
            union
            -- A changed row of a link table goes by its whole key.
            select l.entity_type, l.entity_id
            from part p join platform.audit_log l on l.entity_type = p.source
            where p.leads_key and p.is_of_link_table and starts_with(l.entity_id, record_key || ':')
        )
        select l.id from own join platform.audit_log l using (entity_type, entity_id)
    );
end;
$$;

comment on function platform.history_ids is
'The audit entries about a record and its parts, other than those in the tables left out.';

grant execute on function platform.history_ids to vitrina_admin;
