create function catalog.keep_for_history(kept_id bigint)
returns void
language sql security definer
set search_path = ''
as $$
    select media.keep_removed(kept_id) where exists (
        select from platform.foreign_key k
        join platform.changeable_table t on t.name = k.source
        -- Table by table, so that the rest of the log is not read.
        cross join lateral (select * from platform.audit_log x where x.entity_type = k.source offset 0) l
        where k.target = 'media.file' and l.is_reversible and l.diff -> k.field ->> 'before' = kept_id::text
            and l.created_at > now() - (select platform.setting_value('undo_period')::interval)
    );
$$;

comment on function catalog.keep_for_history is
'Keeps a file that is about to be deleted, if an undo could need it.';

grant execute on function catalog.keep_for_history to vitrina_admin;
