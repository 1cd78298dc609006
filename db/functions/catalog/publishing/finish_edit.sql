create function catalog.finish_edit()
returns trigger
language plpgsql security definer
set search_path = ''
as $$
begin
    perform catalog.refuse_new_blockers('WOULD_BLOCK.published_product');
    delete from catalog.open_edit;

    perform catalog.record_revisions();
    perform platform.publish('catalog_changed', delay => case
        when platform.context('user_id') is not null then platform.setting_value('edit_debounce')::interval
    end);
    return null;
end;
$$;

comment on function catalog.finish_edit is
'At commit: refuses an edit that added a blocker, keeps history, and publishes catalog_changed.';

create constraint trigger finish_edit after insert on catalog.open_edit
deferrable initially deferred
for each row execute function catalog.finish_edit();
