create function catalog.changes_back_to(
    moment timestamptz, out changes catalog.change[], out last_entry_id bigint
)
language plpgsql stable security definer
set search_path = ''
as $$
declare
    obstacle text;
begin
    perform platform.invalid('moment', 'INVALID_VALUE.past_moment') where (moment <= now()) is not true;
    select max(e.id), catalog.undo_obstacle(
        case when every(e.is_reversible is true) then true end, min(e.created_at)
    )
    into last_entry_id, obstacle from catalog.entries_since(moment) e having count(*) > 0;
    perform platform.refuse(409, obstacle || '_since', 'moment') where obstacle is not null;
    changes := catalog.reverse_changes(
        catalog.read_entries(array(select e from catalog.entries_since(moment) e))
    );
end;
$$;

comment on function catalog.changes_back_to is
'The changes that put the catalog back as it was at a moment, and the newest entry that they take back.';

grant execute on function catalog.changes_back_to to vitrina_admin;
