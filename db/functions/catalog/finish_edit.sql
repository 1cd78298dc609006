create function catalog.finish_edit()
returns trigger
language plpgsql security definer
set search_path = ''
as $$
declare
    before jsonb;
    is_excused boolean;
    added jsonb;
begin
    delete from catalog.open_edit e returning e.blockers, e.is_excused into before, is_excused;
    if before is not null and not is_excused then
        select jsonb_agg(jsonb_strip_nulls(b)) into added
        from jsonb_array_elements(catalog.published_blockers()) b
        where not before @> jsonb_build_array(b - 'message');
    end if;
    if added is not null then
        raise sqlstate 'PT422' using message = 'WOULD_BLOCK', detail = added,
            hint = 'This would leave a published product unfit to publish. Unpublish it first.';
    end if;

    perform catalog.record_revisions();
    perform platform.publish('catalog_changed', delay => case
        when before is not null then platform.setting_value('edit_debounce')::interval
    end);
    return null;
end;
$$;

comment on function catalog.finish_edit is
'At commit: refuses an edit that added a blocker, keeps history, and publishes catalog_changed.';

create constraint trigger finish_edit after insert on catalog.open_edit
deferrable initially deferred
for each row execute function catalog.finish_edit();
