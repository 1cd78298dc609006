create function iiko_import.enrol_connection()
returns trigger
language plpgsql
as $$
begin
    insert into iiko_import.connection_state (connection_id) values (new.id);
    -- Registering webhooks is no job, but keeps its pace in a lane too.
    insert into iiko_import.lane (connection_id, job)
    select new.id, j.job from iiko_import.job j union all select new.id, 'WEBHOOK';
    insert into iiko_import.sync_state (connection_id, job, due_at)
    select new.id, j.job, case when j.period is not null then now() end
    from iiko_import.job j where not j.is_by_restaurant;
    return null;
end;
$$;

comment on function iiko_import.enrol_connection is 'Puts a new connection on the schedule.';

create trigger enrol_connection after insert on franchise.iiko_connection
for each row execute function iiko_import.enrol_connection();
